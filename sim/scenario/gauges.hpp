// Which metrics there are. Names here leave out the player's.
#pragma once

#include "sim/scenario/metrics.hpp"

namespace reprise {

// Of the round, and counts of everyone's events.
std::vector<Gauge> game_gauges(const Setup& setup);

// A player's recorded fields and counts of events.
std::vector<Gauge> player_gauges(const Setup& setup, PlayerId player, const AbilityClass& ability);

// Of one use, or of the latest: "superjump[0].tau" or "superjump.tau". An ability also reports
// under the names of those that it extends.
std::vector<Gauge> ability_gauges(const Setup& setup, PlayerId player, const AbilityClass& ability,
                                  std::optional<std::int32_t> use);

}  // namespace reprise

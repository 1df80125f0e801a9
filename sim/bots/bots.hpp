#pragma once

#include <memory>
#include <string>
#include <vector>

#include "sim/game/input.hpp"
#include "sim/game/setup.hpp"
#include "sim/text/yaml.hpp"

namespace reprise {

// How a bot plays: its priority list, reaction time and aim error. Immutable.
struct BotPlan;

struct LoadedBot {
  std::string name;  // Such as "expert".
  std::shared_ptr<const BotPlan> plan;
  std::vector<Path> files;  // All that were read.
};

// `bot` is the value of a player's `bot` key. Paths are relative to the file `named_in`, and
// conditions may name the abilities in `rules`. Safe to call from several threads.
LoadedBot load_bot(const Node& bot, const Path& named_in, const Rules& rules);

// Plays those players who have a plan. `plans` has an entry for each player.
std::unique_ptr<InputSource> make_bots(const Setup& setup,
                                       std::span<const std::shared_ptr<const BotPlan>> plans);

}  // namespace reprise

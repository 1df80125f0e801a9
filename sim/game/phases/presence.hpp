// Putting characters on the map, and taking them off.
#pragma once

#include "sim/game/phases/game.hpp"

namespace reprise {

// Places these players of `roster`, whose order picks their spawn points.
void spawn(Game& game, std::span<const PlayerId> players, std::span<const PlayerId> roster);

// Leaves nothing behind: no ability under way, stance, boost, swing or message.
void withdraw(Game& game, PlayerId id);

}  // namespace reprise

// What clients see of each other, half a round trip late.
#pragma once

#include "sim/game/phases/game.hpp"

namespace reprise {

// Remembers this tick.
void replicate(Game& game);

// Forgets the past, so that nobody is seen where they stood before they were placed.
void replicate_afresh(Game& game);

// Everyone. `delay` is from 1 to the longest of the seats.
std::span<const Seen> replicated(const Game& game, Tick delay);

}  // namespace reprise

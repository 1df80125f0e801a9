// What clients see of each other, half a round trip late.
#pragma once

#include "sim/game/phases/game.hpp"

namespace reprise {

// Remembers this tick.
void replicate(Game& game);

// Forgets the past, so that nobody is seen where they stood before they were placed.
void replicate_afresh(Game& game);

// `delay` is from 1 to the longest of the seats.
const Seen& replicated(const Game& game, PlayerId id, Tick delay);

}  // namespace reprise

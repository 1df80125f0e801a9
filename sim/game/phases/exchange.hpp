#pragma once

#include "sim/game/phases/game.hpp"

namespace reprise {

// Runs every client and its manager until no more messages are due in this tick.
void exchange_messages(Game& game);

}  // namespace reprise

// Who is there, and the round loop.
#pragma once

#include "sim/game/phases/game.hpp"

namespace reprise {

void open_server(Game& game);

// Lets players join and leave, and starts a round that is due. A second call does nothing more.
void begin_round_tick(Game& game);

// Ends a round that is decided.
void end_round_tick(Game& game);

}  // namespace reprise

// A player's own machine: it turns keys into messages. It knows flows, and no ability.
#pragma once

#include "sim/game/phases/game.hpp"

namespace reprise {

void client_acts(Game& game, PlayerId id);
void client_receives(Game& game, PlayerId id, const Message& message);

}  // namespace reprise

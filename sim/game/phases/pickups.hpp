#pragma once

#include "sim/game/phases/game.hpp"

namespace reprise {

void take_pickups(Game& game);

}  // namespace reprise

#pragma once

#include "sim/game/phases/game.hpp"

namespace reprise {

void swing_swords(Game& game);

}  // namespace reprise

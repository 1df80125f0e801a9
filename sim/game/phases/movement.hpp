#pragma once

#include "sim/game/phases/game.hpp"

namespace reprise {

void turn_characters(Game& game);
void move_characters(Game& game);

}  // namespace reprise

#pragma once

#include "sim/game/phases/game.hpp"

namespace reprise {

void throw_ball(Game& game, PlayerId owner, const Flight& flight);
void fly_balls(Game& game);

}  // namespace reprise

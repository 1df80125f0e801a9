#pragma once

#include "sim/game/phases/game.hpp"

namespace reprise {

// Queues a blow for everyone else in the zone, times MoreDamage. `use` is as in Blow.
void strike(Game& game, PlayerId by, const Box& zone, double damage,
            std::optional<std::int32_t> use);
void strike(Game& game, PlayerId by, const Sphere& zone, double damage, std::int32_t use);

// The same, once for each body box in the zone.
void burn(Game& game, PlayerId by, const Box& zone, double damage, std::int32_t use);

// Gives the health that was really gained.
double heal(Game& game, PlayerId id, double amount);

// Lands the blows of this tick all at once, and then takes away the dead.
void land_damage(Game& game);

}  // namespace reprise

// What a bot's conditions can ask about. docs/bots.md explains each.
#pragma once

#include "sim/abilities/contract/ability.hpp"

namespace reprise {

constexpr auto names_of(Hint::Effect) {
  return names("travel", "leap", "heal", "strike_around", "lob", "beam");
}

namespace bots {

enum class Fact {
  // Numbers.
  health,
  max_health,
  stamina,
  time_left,
  survivors,
  enemies_near,
  random,
  ability_cooldown,
  ability_reach,
  ability_amount,
  enemy_distance,
  enemy_height,
  enemy_health,
  enemy_ability_reach,
  pickup_distance,
  // True or false.
  busy,
  boosted,
  threatened,
  ability_ready,
  enemy_visible,
  enemy_busy,
  enemy_boosted,
  enemy_casting,
  // Tested with `is`.
  ability_effect,
  enemy_ability_effect,
  ability,
  enemy_ability,
};

constexpr auto names_of(Fact) {
  return names("health", "max_health", "stamina", "time_left", "survivors", "enemies_near",
               "random", "ability.cooldown", "ability.reach", "ability.amount", "enemy.distance",
               "enemy.height", "enemy.health", "enemy.ability.reach", "pickup.distance", "busy",
               "boosted", "threatened", "ability.ready", "enemy.visible", "enemy.busy",
               "enemy.boosted", "enemy.casting", "ability.effect", "enemy.ability.effect",
               "ability", "enemy.ability");
}

enum class FactType { number, flag, effect, ability };

constexpr FactType type_of(Fact fact) {
  if (fact < Fact::busy) return FactType::number;
  if (fact < Fact::ability_effect) return FactType::flag;
  return fact < Fact::ability ? FactType::effect : FactType::ability;
}

}  // namespace bots
}  // namespace reprise

#include "sim/bots/play/scene_facts.hpp"

#include <algorithm>

namespace reprise::bots {
namespace {

constexpr double nowhere_near = 1e9;  // The distance to what is not there.

}  // namespace

double SceneFacts::value_of(Fact fact) {
  const View& view = scene_.view;
  switch (fact) {
    case Fact::health:
      return view.health();
    case Fact::max_health:
      return view.kit().character.max_health;
    case Fact::stamina:
      return view.stamina();
    case Fact::time_left:
      return view.time_left();
    case Fact::survivors:
      return view.survivors();
    case Fact::enemies_near:
      return scene_.enemies_near;
    case Fact::random:
      return scene_.random.unit();
    case Fact::ability_cooldown:
      return view.clock().seconds(std::max(0, view.ready_at() - view.now()));
    case Fact::ability_reach:
      return scene_.own_hint().reach;
    case Fact::ability_amount:
      return scene_.own_hint().amount;
    case Fact::ability_effect:
      return static_cast<double>(scene_.own_hint().effect);
    case Fact::ability_ready:
      return view.ability_ready();
    case Fact::busy:
      return view.stance().busy;
    case Fact::boosted:
      return view.boost() != Boost::none;
    case Fact::threatened:
      return scene_.threat.has_value();
    case Fact::pickup_distance: {
      const std::optional<Errand> errand = errands_.nearest(scene_, pickup);
      return errand ? errand->distance : nowhere_near;
    }
    default:
      return of_enemy(fact);
  }
}

double SceneFacts::of_enemy(Fact fact) const {
  if (!scene_.enemy) {
    if (fact == Fact::enemy_distance) return nowhere_near;
    return fact == Fact::enemy_ability_effect ? -1 : 0;
  }
  const Enemy& enemy = *scene_.enemy;
  switch (fact) {
    case Fact::enemy_distance:
      return enemy.distance;
    case Fact::enemy_height:
      return enemy.offset.y();
    case Fact::enemy_health:
      return enemy.seen.health;
    case Fact::enemy_ability_reach:
      return scene_.hint(enemy.id).reach;
    case Fact::enemy_ability_effect:
      return static_cast<double>(scene_.hint(enemy.id).effect);
    case Fact::enemy_visible:
      return scene_.sees_enemy();
    case Fact::enemy_busy:
      return enemy.seen.busy;
    case Fact::enemy_boosted:
      return enemy.seen.boost != Boost::none;
    default:
      return enemy.seen.phase != 0;
  }
}

const AbilityClass* SceneFacts::class_of(Fact fact) {
  if (fact == Fact::ability) return &scene_.view.kit().ability;
  return scene_.enemy ? &scene_.view.ability_of(scene_.enemy->id) : nullptr;
}

}  // namespace reprise::bots

// The actions that move a bot.
#include <algorithm>

#include "sim/bots/play/bot.hpp"

namespace reprise::bots {
namespace {

constexpr double close_quarters = 8;    // studs
constexpr double orbit_step = 80;       // degrees round the enemy for each decision
constexpr double give_up_time = 3;      // seconds before it tries an unreachable enemy again
constexpr double flight_distance = 24;  // studs
constexpr double roam_time = 2;         // seconds in one direction
constexpr int roam_tries = 6;
constexpr double hop_delay = 0.07;  // seconds to get up speed first

// The best of the ends of straight walks in eight directions, starting with `first`.
Vec3 best_stroll(Scene& scene, const Vec3& first, double length, auto&& score, double enough) {
  const double side = scene.random.chance(0.5) ? 45 : -45;
  Vec3 best = scene.position();
  double highest = score(best);
  for (const int turn : {0, 1, -1, 2, -2, 3, -3, 4}) {
    const Vec3 goal = scene.position() + turned(first, turn * side) * length;
    const Vec3 end = scene.spot() ? scene.navigator.stroll(*scene.spot(), goal).end.point : goal;
    const double value = score(end);
    if (value <= highest) continue;
    best = end;
    highest = value;
    if (highest >= enough) break;
  }
  return best;
}

double sword_range(const View& view) {
  const SwordRules& sword = view.kit().sword;
  return sword.reach + sword.size.z() / 2;
}

}  // namespace

// It swings at an enemy who could be in reach by the time that the blow lands.
void Bot::watch_enemy(Scene& scene) {
  guard_.reset();
  if (!scene.enemy) return;
  const View& view = scene.view;
  const Enemy& enemy = *scene.enemy;
  const double closing =
      level_direction(enemy.offset).dot(view.body().velocity - enemy.seen.body.velocity);
  const double approach = std::max(closing, 0.0) * view.kit().sword.windup;
  if (enemy.distance > sword_range(view) + close_quarters / 2 + approach) return;
  guard_ = Guard{enemy, view.now(), scene.aim_error()};
}

bool Bot::attack(Scene& scene, bool circles) {
  if (!scene.enemy || grudges_.has_given_up_on(scene.enemy->id, scene.view.now())) return false;
  const Enemy& enemy = *scene.enemy;
  const Vec3& there = enemy.seen.body.position;
  const bool is_close = enemy.distance < close_quarters && scene.spot();
  if (is_close && scene.navigator.can_walk(*scene.spot(), there)) {
    const Vec3 centre = enemy.position_after(plan_.reaction_time / 2);
    const Vec3 outward = level_direction(-enemy.offset) * sword_range(scene.view);
    const Vec3 goal = centre + (circles ? turned(outward, orbit_ * orbit_step) : outward);
    if (circles && !scene.navigator.can_walk(*scene.spot(), goal)) orbit_ = -orbit_;
    walker_.stroll_to(scene, goal);
    return true;
  }
  if (circles) return false;
  if (walker_.go_to(scene, there)) return true;
  grudges_.out_of_reach = enemy.id;
  grudges_.retry_at = scene.after(give_up_time);
  return false;
}

bool Bot::dodge(Scene& scene) {
  if (!scene.threat || scene.view.stance().pinned) return false;
  const Threat& threat = *scene.threat;
  const Vec3 away = level_direction(scene.position() - threat.centre);
  if (threat.effect == Hint::Effect::beam) {
    // A level beam passes under a jump. Zigzagging at the shooter ends it soonest.
    if (random_.chance(0.5)) orbit_ = -orbit_;
    const double length = std::min((threat.centre - scene.position()).norm(), flight_distance);
    walker_.stroll_to(scene, scene.position() + turned(-away, orbit_ * 35) * length);
    walker_.hop(scene.after(hop_delay));
    return true;
  }
  const auto distance_out = [&](const Vec3& point) {
    const Vec3 offset = horizontal(point - threat.centre);
    return threat.effect == Hint::Effect::lob ? offset.norm() : offset.cwiseAbs().maxCoeff();
  };
  const double length = 1.3 * threat.radius;
  const Vec3 refuge = best_stroll(scene, away, length, distance_out, threat.radius);
  if (distance_out(refuge) < 0.9 * threat.radius) return false;
  walker_.stroll_to(scene, refuge);
  return true;
}

bool Bot::take(Scene& scene, std::optional<PickupKind> kind) {
  const std::optional<Errand> errand = errands_.nearest(scene, kind);
  if (!errand) return false;
  const Vec3& goal = scene.view.world().map().pickups[errand->pickup].position;
  if (!errands_.pursue(scene, *errand) || !walker_.go_to(scene, goal + upward(1))) {
    errands_.give_up(scene);
    return false;
  }
  const Vec3 offset = goal - scene.position();
  if (horizontal(offset).norm() < 1 && offset.y() > 0) walker_.hop(scene.view.now());
  return true;
}

bool Bot::flee(Scene& scene) {
  if (!scene.enemy) return false;
  const Vec3& danger = scene.enemy->seen.body.position;
  const auto gain = [&](const Vec3& point) {
    return (point - danger).norm() - scene.enemy->distance;
  };
  const Vec3 away = level_direction(-scene.enemy->offset);
  const Vec3 refuge = best_stroll(scene, away, flight_distance, gain, flight_distance / 2);
  if (gain(refuge) < close_quarters / 2) return false;
  walker_.stroll_to(scene, refuge);
  return true;
}

bool Bot::roam(Scene& scene) {
  if (scene.view.now() < roams_until_) return true;
  const double speed = std::max(scene.view.kit().character.walk_speed, 1.0);
  Vec3 farthest = scene.position();
  for (int attempt = 0; attempt < roam_tries; ++attempt) {
    const Vec3 goal =
        scene.position() + turned({0, 0, -speed * roam_time}, random_.between(0, 360));
    const Vec3 end = scene.spot() ? scene.navigator.stroll(*scene.spot(), goal).end.point : goal;
    if ((end - scene.position()).norm() > (farthest - scene.position()).norm()) farthest = end;
    if ((farthest - scene.position()).norm() > close_quarters) break;
  }
  walker_.stroll_to(scene, farthest);
  roams_until_ = scene.after((farthest - scene.position()).norm() / speed);
  return true;
}

}  // namespace reprise::bots

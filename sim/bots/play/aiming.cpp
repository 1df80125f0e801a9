#include "sim/bots/play/aiming.hpp"

#include <algorithm>

namespace reprise::bots {
namespace {

constexpr double sword_distance = 3;  // studs; nobody runs on past the bot that they charge at
constexpr double too_late_to_dodge = 0.35;  // seconds of flight
constexpr double beam_head_start = 60;      // studs that an enemy runs while a beam is readied
constexpr double overshoot = 3;             // studs that a ball flies on after its last waypoint
constexpr double beam_reach_up = 2.5;       // studs between two roots, for a level beam to touch

// The ball flies a sine, here cut into four straight pieces.
bool arc_is_clear(const Scene& scene, const Vec3& end, double arc) {
  constexpr std::array heights = {0.707, 1.0, 0.707, 0.0};
  const Vec3& start = scene.position();
  Vec3 from = start;
  for (std::size_t piece = 0; piece < heights.size(); ++piece) {
    const double share = static_cast<double>(piece + 1) / heights.size();
    const Vec3 to = start + (end - start) * share + upward(arc * heights[piece]);
    if (const auto hit = scene.view.world().sweep_ball(from, 1, to - from, Filter::burstable)) {
      return (hit->position - end).norm() < scene.own_hint().radius / 2;
    }
    from = to;
  }
  return true;
}

double closing_speed(const Enemy& enemy) {
  return -level_direction(enemy.offset).dot(enemy.seen.body.velocity);
}

bool charges(const Enemy& enemy) {
  constexpr double straight_on = 0.9;  // the cosine of 26 degrees
  return closing_speed(enemy) > straight_on * horizontal(enemy.seen.body.velocity).norm() + 1;
}

bool beam_would_hit(const Scene& scene) {
  const Vec3& offset = scene.enemy->offset;
  return scene.enemy->distance <= scene.own_hint().reach && std::abs(offset.y()) < beam_reach_up &&
         scene.sees(scene.position(), scene.position() + horizontal(offset));
}

}  // namespace

Vec3 foreseen(const Scene& scene, double seconds) {
  const Enemy& enemy = *scene.enemy;
  const double gap = std::max(horizontal(enemy.offset).norm() - sword_distance, 0.0);
  const Vec3 ahead = enemy.position_after(
      charges(enemy) ? std::min(seconds, gap / closing_speed(enemy)) : seconds);
  const std::optional<Spot> ground = scene.navigator.locate(enemy.seen.body.position);
  return ground ? scene.navigator.stroll(*ground, ahead).end.point : ahead;
}

std::optional<Lob> plan_lob(Scene& scene) {
  const Hint& hint = scene.own_hint();
  if (!scene.enemy || scene.enemy->distance > 2 * hint.reach + hint.radius) return {};
  Vec3 end = scene.enemy->seen.body.position;
  for (int round = 0; round < 3; ++round) {
    const double flight = hint.speed > 0 ? (end - scene.position()).norm() / hint.speed : 0;
    end = foreseen(scene, hint.delay + flight + scene.view.ping());
  }
  const Vec3 way = end - scene.position();
  if (way.cwiseAbs().maxCoeff() > hint.reach + hint.radius / 2) return {};
  if (charges(*scene.enemy) && way.norm() > hint.speed * too_late_to_dodge && hint.speed > 0)
    return {};
  const Vec3 short_by = level_direction(way) * std::min(overshoot, horizontal(way).norm());
  for (const double arc : {6.0, 18.0, 36.0}) {
    if (arc_is_clear(scene, end, arc)) return Lob{end - short_by - upward(root_above_feet), arc};
  }
  return {};
}

bool beam_is_worth_readying(const Scene& scene) {
  if (!scene.enemy) return false;
  const Enemy& enemy = *scene.enemy;
  if (closing_speed(enemy) < 1) return enemy.distance > 4 * sword_distance && beam_would_hit(scene);
  const double reach = scene.own_hint().reach;
  return enemy.distance > std::min(beam_head_start, reach / 2) && enemy.distance < 1.5 * reach;
}

bool beam_is_worth_firing(const Scene& scene) {
  return scene.enemy && (scene.enemy->distance < beam_head_start || beam_would_hit(scene));
}

bool blow_would_hit(const Scene& scene) {
  constexpr double sure_share = 0.7;  // of the reach: the rest allows for a step back
  const Hint& hint = scene.own_hint();
  if (!scene.enemy || scene.enemy->distance > 2 * hint.reach) return false;
  const Vec3 offset = foreseen(scene, hint.delay + 2 * scene.view.ping()) - scene.position();
  return offset.cwiseAbs().maxCoeff() <= sure_share * hint.reach;
}

Vec3 with_aim_error(Scene& scene, const Vec3& point) {
  return scene.position() + turned(point - scene.position(), scene.aim_error());
}

}  // namespace reprise::bots

#include "sim/maps/audit/threat.hpp"

#include <algorithm>

#include "sim/abilities/contract/zones.hpp"

namespace reprise {
namespace {

// How far a launch carries before it comes down to `rise`, slowed by the air all the way.
double leap_range(const Rules& rules, const Vec3& velocity, double rise) {
  const double gravity = std::max(rules.physics.gravity, 1e-3);
  const double spare = velocity.y() * velocity.y() - 2 * gravity * rise;
  if (spare < 0) return -1;
  const double speed = horizontal(velocity).norm();
  const double braking = rules.character.air_acceleration;
  double time = (velocity.y() + std::sqrt(spare)) / gravity;
  if (braking * time > speed) time = speed / braking;
  return (speed - braking * time / 2) * time;
}

}  // namespace

bool is_in_sight(const World& world, const Vec3& root, const Vec3& other_root) {
  constexpr double head_over_root = 1.5;
  constexpr int most_panes = 16;
  const Vec3 head = other_root + upward(head_over_root);
  Vec3 from = root + upward(head_over_root);
  for (int pane = 0; pane < most_panes; ++pane) {
    const auto hit = world.raycast(from, head - from, Filter::queryable);
    if (!hit) return true;
    if (world.part(hit->part).transparency < 0.5) return false;
    from = hit->position + (head - from).normalized() * 0.01;
  }
  return false;
}

bool is_in_reach(const World& world, const Rules& rules, const Hint& hint, const Vec3& root,
                 const Body& target) {
  const Vec3 way = target.position - root;
  const double beyond_the_sword =
      horizontal(way).norm() - (rules.sword.reach + rules.sword.size.z() / 2);
  const auto level_and_clear = [&] {
    return std::abs(way.y()) <= body_half_size().y() &&
           !world.raycast(root, horizontal(way), Filter::collidable);
  };
  switch (hint.effect) {
    case Hint::Effect::strike_around:
      return body_boxes_in(Box{root, Vec3::Constant(2 * hint.reach)}, target) > 0;
    case Hint::Effect::lob:
      return body_boxes_in(
                 Sphere{root + way.cwiseMin(hint.reach).cwiseMax(-hint.reach), hint.radius},
                 target) > 0;
    case Hint::Effect::beam:
      return horizontal(way).norm() <= hint.reach && level_and_clear();
    case Hint::Effect::travel:
      return beyond_the_sword <= hint.reach && level_and_clear();
    case Hint::Effect::leap:
      return std::ranges::any_of(hint.leaps, [&](const Vec3& velocity) {
        const double range = leap_range(rules, velocity, way.y());
        return range >= 0 && beyond_the_sword <= range;
      });
    case Hint::Effect::heal:
      break;
  }
  return false;
}

}  // namespace reprise

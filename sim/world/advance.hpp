// Sweeps that involve something round.
#pragma once

#include "sim/world/box_sweep.hpp"

namespace reprise {

struct Separation {
  Vec3 normal;
  double gap;
};

// Of a ball whose centre lies `offset` from the nearest point of something.
inline Separation separation_along(const Vec3& offset, double radius) {
  const double distance = offset.norm();
  return {distance > 0 ? without_negative_zero(offset / distance) : upward(1), distance - radius};
}

// Newton's method. The gap between convex shapes is convex in time, so no step goes too far.
std::optional<Contact> advance(const Vec3& start, const Vec3& motion, auto separation_at) {
  constexpr double close_enough = 1e-9;  // studs
  constexpr int most_steps = 40;         // Only a graze takes more than a handful.
  double fraction = 0;
  for (int step = 0;; ++step) {
    const Separation now = separation_at(Vec3(start + motion * fraction));
    const double approach = -now.normal.dot(motion);
    if (now.gap < -touch_depth) return Contact{fraction, now.normal, step == 0};
    if (approach <= least_approach) return std::nullopt;
    if (now.gap <= close_enough || step == most_steps) return Contact{fraction, now.normal};
    fraction += now.gap / approach;
    if (fraction > 1) return std::nullopt;
  }
}

}  // namespace reprise

// Velocity and then position advance in substeps of 1/240 s, as in Roblox. Each function here
// updates a velocity over one tick and returns the motion, before any obstacle.
#pragma once

#include <algorithm>

#include "sim/core/limits.hpp"
#include "sim/core/ticks.hpp"
#include "sim/motion/controller.hpp"

namespace reprise {

constexpr double substep = 1.0 / substeps_per_second;

// A smaller difference is none. The pull toward a wish would decay it into subnormal numbers.
constexpr double least_speed = 1e-7;  // studs per second

// v += h * clamp_length(gain * (wanted - v), acceleration). The velocity moves on a straight line,
// so only the distance along that line is stepped.
inline Vec3 steer(Vec3& velocity, const Vec3& wanted, double gain, double acceleration,
                  int substeps) {
  const Vec3 gap = wanted - velocity;
  const double squared = gap.squaredNorm();
  if (squared < least_speed * least_speed) {
    velocity = wanted;
    return wanted * (substeps * substep);
  }
  const double length = std::sqrt(squared);
  const Vec3 toward = gap * (1 / length);
  const double share_kept = 1 - gain * substep;
  const double most_gained = acceleration * substep;
  double left = length;
  double gained_sum = 0;
  for (int i = 0; i < substeps; ++i) {
    left = std::max(left * share_kept, left - most_gained);
    gained_sum += length - left;
  }
  Vec3 motion = (velocity * substeps + toward * gained_sum) * substep;
  velocity += toward * (length - left);
  return motion;
}

// Gravity waits while `held` counts down.
inline double fall(double& speed, std::int32_t& held, double gravity, int substeps) {
  double speed_sum = 0;
  for (int i = 0; i < substeps; ++i) {
    if (held > 0) {
      --held;
    } else {
      speed -= gravity * substep;
    }
    speed_sum += speed;
  }
  return speed_sum * substep;
}

inline Vec3 pull(Vec3& velocity, const Vec3& root, const Mover& mover, int substeps) {
  const double w = mover.responsiveness;
  const double cap = mover.max_speed > 0 ? std::min(mover.max_speed, limits::speed) : limits::speed;
  const Vec3 to_goal = mover.goal - root;
  Vec3 motion = Vec3::Zero();
  for (int i = 0; i < substeps; ++i) {
    const Vec3 acceleration = (to_goal - motion) * (w * w) - velocity * (2 * w);
    velocity = clamp_length(velocity + acceleration * substep, cap);
    motion += velocity * substep;
  }
  return motion;
}

}  // namespace reprise

// On the ground a body is steered in level vectors, whose length is measured along the slope.
#pragma once

#include "sim/core/vector.hpp"

namespace reprise {

inline bool is_level(const Vec3& ground) { return ground.x() == 0 && ground.z() == 0; }

// How much the ground rises under a level vector.
inline double rise_of(const Vec3& level, const Vec3& ground) {
  return -(ground.x() * level.x() + ground.z() * level.z()) / ground.y();
}

// With the same heading and length, but in the plane of the ground.
inline Vec3 onto_slope(const Vec3& level, const Vec3& ground) {
  if (is_level(ground)) return copy_of(level);
  const double run = level.squaredNorm();
  const double rise = rise_of(level, ground);
  return run == 0 ? level : (level + upward(rise)) * std::sqrt(run / (run + rise * rise));
}

// The reverse.
inline Vec3 off_slope(const Vec3& sloped, const Vec3& ground) {
  const Vec3 level = horizontal(sloped);
  if (is_level(ground)) return copy_of(level);
  const double run = level.squaredNorm();
  const double rise = rise_of(level, ground);
  return run == 0 ? copy_of(level) : level * std::sqrt((run + rise * rise) / run);
}

}  // namespace reprise

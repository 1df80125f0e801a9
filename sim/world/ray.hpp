// A ray against one solid.
#pragma once

#include "sim/world/solid.hpp"

namespace reprise {

struct Ray {
  Vec3 origin = Vec3::Zero();
  Vec3 heading = Vec3::Zero();  // 1 long.
};

constexpr double no_hit = 1e300;

// Where the ray enters the solid, or no_hit. One that starts in it or on it does not enter. A
// triangle is entered from either side.
struct Entry {
  double distance = no_hit;
  Vec3 normal;  // Of any length, and unset without a hit.
};

Entry entry_into(const Solid& solid, const Ray& ray);

}  // namespace reprise

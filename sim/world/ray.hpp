// A ray against the solids that slabs do not describe.
#pragma once

#include "sim/world/simd.hpp"
#include "sim/world/slabs.hpp"
#include "sim/world/tree.hpp"

namespace reprise {

struct Entry {
  double distance = no_hit;
  Vec3 normal = Vec3::Zero();
};

// Of a ball or a cylinder.
Entry entry_into_round(const Solid& solid, const Ray& ray);

// Of a hull that is flat or not quite convex.
Entry entry_into_faces(Simd simd, const Solid& hull, const Tree& triangles, const Ray& ray);

// From either side; each row of `corners` is one. Two triangles get exactly opposite numbers for
// the edge they share, so no ray slips between them.
inline double entry_into_triangle(const Mat3& corners, const Ray& ray) {
  const auto& [origin, heading] = ray;
  const Doubles x =
      Doubles{corners(0, 0), corners(1, 0), corners(2, 0), corners(0, 0)} - origin.x();
  const Doubles y =
      Doubles{corners(0, 1), corners(1, 1), corners(2, 1), corners(0, 1)} - origin.y();
  const Doubles z =
      Doubles{corners(0, 2), corners(1, 2), corners(2, 2), corners(0, 2)} - origin.z();
  const Doubles next_x = __builtin_shufflevector(x, x, 1, 2, 0, 1);
  const Doubles next_y = __builtin_shufflevector(y, y, 1, 2, 0, 1);
  const Doubles next_z = __builtin_shufflevector(z, z, 1, 2, 0, 1);
  const Doubles turns = (y * next_z - z * next_y) * heading.x() +
                        (z * next_x - x * next_z) * heading.y() +
                        (x * next_y - y * next_x) * heading.z();
  // Each edge's number weighs the corner across from it.
  const Doubles depths = x * heading.x() + y * heading.y() + z * heading.z();
  const Doubles weighed = turns * __builtin_shufflevector(depths, depths, 2, 0, 1, 2);
  const double least = std::min(std::min(turns[0], turns[1]), turns[2]);
  const double most = std::max(std::max(turns[0], turns[1]), turns[2]);

  const double distance = (weighed[0] + weighed[1] + weighed[2]) / (turns[0] + turns[1] + turns[2]);
  return hit_unless((least * most < 0) | !(distance > Stretch::on_surface), distance);
}

inline Vec3 normal_of_triangle(const Triangle& corners, const Vec3& heading) {
  const Vec3 normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
  return normal / std::copysign(normal.norm(), -normal.dot(heading));
}

}  // namespace reprise

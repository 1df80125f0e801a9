// Maps for the tests of the world and of motion.
#pragma once

#include <vector>

#include "sim/core/random.hpp"
#include "sim/core/trig.hpp"
#include "sim/world/world.hpp"

namespace reprise::test {

inline Part shaped(Shape shape, const Vec3& size, const Vec3& position,
                   const Vec3& orientation = Vec3::Zero()) {
  return {.shape = shape, .size = size, .position = position, .rotation = rotation_of(orientation)};
}

inline Part block(const Vec3& size, const Vec3& position, const Vec3& orientation = Vec3::Zero()) {
  return shaped(Shape::block, size, position, orientation);
}

// Its top is y = 0.
inline Part floor_part(double side = 2048) { return block({side, 4, side}, {0, -2, 0}); }

inline World world_of(std::vector<Part> parts, std::vector<Model> models = {}) {
  return World({.parts = std::move(parts), .models = std::move(models)});
}

// The same part, with the whole scene turned about the origin.
inline Part turned(Part part, double yaw) {
  part.position = yaw_rotation(yaw) * part.position;
  part.rotation = yaw_rotation(yaw) * part.rotation;
  return part;
}

inline Vec3 random_between(Random& random, const Vec3& low, const Vec3& high) {
  Vec3 v = Vec3::Zero();
  for (int axis = 0; axis < 3; ++axis) v[axis] = random.between(low[axis], high[axis]);
  return v;
}

inline Vec3 random_within(Random& random, double limit) {
  return random_between(random, Vec3::Constant(-limit), Vec3::Constant(limit));
}

// Spans -1 to 1 on each axis.
inline Model octahedron() {
  const Mesh mesh = {
      {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}},
      {{0, 2, 4}, {2, 1, 4}, {1, 3, 4}, {3, 0, 4}, {2, 0, 5}, {1, 2, 5}, {3, 1, 5}, {0, 3, 5}}};
  return {{mesh}, Vec3::Constant(2)};
}

// Of any shape. Hulls and meshes take model 0, which is to be the octahedron. A third are upright.
inline Part random_part(Random& random, const Bounds& area, double largest) {
  const auto shape = static_cast<Shape>(random.below(static_cast<int>(Shape::terrain)));
  const Vec3 size = random_between(random, Vec3::Constant(0.05), Vec3::Constant(largest));
  const Vec3 position = random_between(random, area.low, area.high);
  const Vec3 orientation = random_within(random, 180);
  Part part =
      shaped(shape, size, position, random.chance(0.33) ? upward(orientation.y()) : orientation);
  if (shape == Shape::hulls || shape == Shape::mesh) part.model = 0;
  return part;
}

}  // namespace reprise::test

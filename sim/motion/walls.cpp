#include "sim/motion/walls.hpp"

#include <algorithm>
#include <span>

namespace reprise {

void Walls::add(const Vec3& normal) {
  constexpr double same_squared = 1e-24;
  const auto is_same = [&](const Vec3& known) {
    return (known - normal).squaredNorm() < same_squared;
  };
  if (count_ == capacity || std::any_of(normals_.begin(), normals_.begin() + count_, is_same)) {
    first_binding_ = 0;
    return;
  }
  first_binding_ = count_;
  normals_[count_++] = normal;
}

[[gnu::flatten, gnu::noinline]] Vec3 Walls::deflect(const Vec3& vector) const {
  const auto walls = std::span(normals_).first(count_).subspan(std::min(first_binding_, count_));
  const double rounding = 1e-14 * vector.lpNorm<1>();
  const auto is_free = [&](const Vec3& way) {
    return std::ranges::all_of(walls, [&](const Vec3& wall) { return wall.dot(way) >= -rounding; });
  };
  if (is_free(vector)) return vector;
  for (const Vec3& wall : walls) {
    const double into = wall.dot(vector);
    Vec3 along = vector - wall * into;
    if (into < 0 && is_free(along)) return along;
  }
  Vec3 best = Vec3::Zero();
  for (std::size_t i = 0; i < walls.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const Vec3 crease = walls[i].cross(walls[j]).normalized();
      const Vec3 along = crease * crease.dot(vector);
      if (along.squaredNorm() > best.squaredNorm() && is_free(along)) best = along;
    }
  }
  return best;
}

}  // namespace reprise

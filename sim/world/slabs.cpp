#include "sim/world/slabs.hpp"

namespace reprise {

void Slabs::set(int lane, const Vec3& normal, double from, double to) {
  x[lane] = normal.x();
  y[lane] = normal.y();
  z[lane] = normal.z();
  low[lane] = from;
  high[lane] = to;
}

// The top has the first lane, so that a ray that comes down on an edge finds ground.
Slabs slabs_of(const Solid& solid) {
  const Vec3& half = solid.scale;
  Slabs slabs;
  for (int axis = 0; axis < 3; ++axis) {
    const double middle = solid.axes.col(axis).dot(solid.centre);
    slabs.set((axis + 2) % 3, solid.axes.col(axis), middle - half[axis], middle + half[axis]);
  }
  if (solid.form == Form::wedge) {
    const Vec3 slope = solid.axes * Vec3(0, half.z(), -half.y()).normalized();
    slabs.set(3, slope, -Slabs::unbounded, slope.dot(solid.centre));
  }
  return slabs;
}

std::vector<Slabs> slabs_of(const Bounds& bounds, std::span<const Plane> faces) {
  std::vector<Slabs> all((faces.size() + 6) / 4);
  for (int axis = 0; axis < 3; ++axis) {
    all[0].set((axis + 2) % 3, Vec3::Unit(axis), bounds.low[axis], bounds.high[axis]);
  }
  int lane = 3;
  for (const auto& [normal, offset] : faces) {
    all[lane / 4].set(lane % 4, normal, -Slabs::unbounded, offset);
    ++lane;
  }
  return all;
}

}  // namespace reprise

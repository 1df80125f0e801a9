#include "sim/study/reach/territory.hpp"

#include <algorithm>

#include "sim/core/trig.hpp"

namespace reprise::study {

void Territory::add(Spot spot, const Surface* aimed_at) {
  if (spot.fell) return add_fall(spot);
  const Vec3& root = spot.body.position;
  const PartId part = spot.body.standing_on;
  if (part == PartId::none) return;

  const double stride = stride_on(*world_, part);
  const bool is_fine = spot.is_special && stride > finest_stride;
  const double width = is_fine ? std::max(finest_stride, stride / 4) : stride;
  const auto cell = [](double at, double size) { return static_cast<int>(std::floor(at / size)); };
  bool is_new = cells_
                    .insert({static_cast<int>(part), is_fine ? 1 : 0, cell(root.x(), width),
                             cell(root.y(), width), cell(root.z(), width)})
                    .second;
  is_new |= first_spots_.try_emplace(surface_at(*world_, part, root), spots_.size()).second;

  // A body over a small part may rest on a neighbour that is a little higher.
  const auto is_here = [&](const Vec3& point) { return (point - root).norm() < 1.5; };
  if (aimed_at && std::ranges::any_of(aimed_at->points, is_here)) {
    is_new |= first_spots_.try_emplace(aimed_at->key, spots_.size()).second;
  }
  if (is_new) spots_.push_back(std::move(spot));
}

void Territory::add_fall(const Spot& spot) {
  constexpr int directions = 8;
  for (int i = 0; i < directions; ++i) {
    const Vec3 outward = facing_of(i * 360.0 / directions);
    Spot& furthest = falls_.try_emplace({spot.way, i}, spot).first->second;
    if (spot.body.position.dot(outward) > furthest.body.position.dot(outward)) furthest = spot;
  }
}

}  // namespace reprise::study

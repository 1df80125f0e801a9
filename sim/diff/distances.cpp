#include "sim/diff/distances.hpp"

#include <algorithm>

namespace reprise {

DistanceComparer::DistanceComparer(const Layout& a, const ColumnMatch& match, double tolerance)
    : tolerance_(tolerance) {
  for (const EntityColumns& entity : entities_of(a)) {
    const auto pair_of = [&](std::string_view field, CellType type) -> std::optional<ColumnPair> {
      const std::optional<std::size_t> column = entity.find(a, field);
      if (!column || a[*column].type != type) return {};
      const auto found = std::ranges::lower_bound(match.pairs, *column, {}, &ColumnPair::a);
      if (found == match.pairs.end() || found->a != *column) return {};
      return *found;
    };
    const auto x = pair_of("position.x", CellType::number);
    const auto y = pair_of("position.y", CellType::number);
    const auto z = pair_of("position.z", CellType::number);
    if (x && y && z)
      tracked_.push_back({entity.name, {*x, *y, *z}, pair_of("flying", CellType::flag)});
  }
}

std::optional<Difference> DistanceComparer::look(Tick tick, std::span<const Cell> a,
                                                 std::span<const Cell> b) {
  std::optional<Difference> first;
  for (const auto& [entity, axes, flying] : tracked_) {
    if (flying && (a[flying->a] == 0 || b[flying->b] == 0)) continue;
    const Vec3 in_a(number_in(a[axes[0].a]), number_in(a[axes[1].a]), number_in(a[axes[2].a]));
    const Vec3 in_b(number_in(b[axes[0].b]), number_in(b[axes[1].b]), number_in(b[axes[2].b]));
    const double distance = (in_a - in_b).norm();
    farthest_ = std::max(farthest_, distance);
    if (distance <= tolerance_ || first) continue;
    int axis = 0;
    (in_a - in_b).cwiseAbs().maxCoeff(&axis);
    first = {tick, std::string(entity), std::string("position.") + "xyz"[axis], in_a[axis],
             in_b[axis]};
  }
  return first;
}

}  // namespace reprise

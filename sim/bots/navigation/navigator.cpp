#include "sim/bots/navigation/navigator.hpp"

#include <algorithm>
#include <limits>

#include "sim/bots/navigation/links.hpp"

namespace reprise::bots {
namespace {

constexpr int search_radius = 2;         // columns round a root that is over no cell
constexpr int most_crossings = 512;      // from area to area, in one stroll
constexpr double height_weight = 4;      // a floor at the root's own level is the likelier one
constexpr double shoulder_slack = 0.35;  // studs by which a body may brush a corner
constexpr double endless = std::numeric_limits<double>::max();

// As near to the point as the cell allows: no farther than its middle toward a closed side.
Spot spot_in(Column column, const Cell* cell, const Vec3& point) {
  Spot spot = {point_in(column, cell->height), column, cell};
  for (const int axis : {0, 1}) {
    const double offset = point[2 * axis] - spot.point[2 * axis];
    if (!cell->is_open(side_of(axis, offset > 0))) continue;
    spot.point[2 * axis] += std::clamp(offset, -cell_size / 2, cell_size / 2);
  }
  return spot;
}

Column column_within(const Area& area, const Vec3& point) {
  const Column column = column_at(point);
  return {std::clamp(column[0], area.low[0], area.high[0]),
          std::clamp(column[1], area.low[1], area.high[1])};
}

// The share of `way` after which it leaves the area along one axis.
double share_inside(const Area& area, const Vec3& from, const Vec3& way, int axis) {
  const double along = way[2 * axis];
  if (along == 0) return endless;
  const double edge = cell_size * (along > 0 ? area.high[axis] + 1 : area.low[axis]);
  return (edge - from[2 * axis]) / along;
}

}  // namespace

std::span<const Link> Navigator::links(const Area& area) {
  area.tile->linked.run([&] {
    for (Area& each : area.tile->areas) each.links = find_links(*this, each);
  });
  return area.links;
}

std::optional<Spot> Navigator::locate(const Vec3& root) {
  const Column middle = column_at(root);
  if (const Cell* cell = within_a_step(cells_in(middle), root.y())) {
    return spot_in(middle, cell, root);
  }
  std::optional<Spot> nearest;
  double least = endless;
  for (int radius = 1; radius <= search_radius && !nearest; ++radius) {
    for (int x = middle[0] - radius; x <= middle[0] + radius; ++x) {
      for (int z = middle[1] - radius; z <= middle[1] + radius; ++z) {
        for (const Cell& cell : cells_in({x, z})) {
          const Vec3 offset = point_in({x, z}, cell.height) - root;
          const double cost = offset.squaredNorm() + height_weight * offset.y() * offset.y();
          if (offset.y() > 2 * highest_step || cost >= least) continue;
          least = cost;
          nearest = Spot{root + offset, {x, z}, &cell};
        }
      }
    }
  }
  if (!nearest) return {};
  return spot_in(nearest->column, nearest->cell, root);
}

Stroll Navigator::stroll(const Spot& from, const Vec3& to) {
  const Vec3 way = to - from.point;
  const Area* area = from.cell->area;
  for (int crossed = 0;; ++crossed) {
    const double share_x = share_inside(*area, from.point, way, 0);
    const double share_z = share_inside(*area, from.point, way, 1);
    const double share = std::min({share_x, share_z, 1.0});
    const Vec3 point = from.point + way * share;
    const Column column = column_within(*area, point);
    const Cell* cell = cell_of(*area, column);
    if (share == 1) return {spot_in(column, cell, to), true};

    const int axis = share_x <= share_z ? 0 : 1;
    const int side = side_of(axis, way[2 * axis] > 0);
    if (!cell->is_open(side) || crossed == most_crossings)
      return {spot_in(column, cell, point), false};
    const Cell* next = within_a_step(cells_in(beside(column, side)), cell->height);
    const int across = 1 - axis;
    const double off_centre = point[2 * across] - column_centre(column[across]);
    if (std::abs(off_centre) > shoulder_slack && !next->is_open(side_of(across, off_centre > 0))) {
      return {spot_in(column, cell, point), false};
    }
    area = next->area;
  }
}

}  // namespace reprise::bots

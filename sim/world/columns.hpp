// A grid over the busy part of a map, seen from above. A ray straight down, the commonest kind,
// finds its solids in one cell and spares the walk down the tree. Like the tree, it only skips
// work.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "sim/world/floats.hpp"
#include "sim/world/solid.hpp"

namespace reprise {

class Columns {
 public:
  // Four of a cell's solids.
  struct alignas(64) Cell {
    std::array<Floats, 3> low;
    std::array<Floats, 3> high;
    std::array<std::int32_t, 4> solids;
    std::array<std::uint8_t, 4> seen;  // For each filter, a bit for each lane.
    std::int32_t next;                 // The next four; 0 at the end.
  };

  Columns(std::span<const Solid> solids, std::span<const Bounds> bounds);

  // Null outside the grid, and where it is too crowded to be of use.
  const Cell* cell_at(const Vec3& point) const {
    const double column = (point.x() - corner_.x()) * cells_per_stud_;
    const double row = (point.z() - corner_.z()) * cells_per_stud_;
    if (!(column >= 0 && column < columns_ && row >= 0 && row < rows_)) return nullptr;
    const Cell& cell = cells_[static_cast<int>(row) * columns_ + static_cast<int>(column)];
    return cell.next == crowded ? nullptr : &cell;
  }

  // Calls visit(solid), highest first, for those whose bounds the ray meets. `visit` returns the
  // range that is left.
  void visit_below(const Cell& cell, const Vec3& origin, double range, Filter filter,
                   auto visit) const {
    const Floats at = floats_of(origin);
    for (const Cell* four = &cell;; four = &cells_[four->next]) {
      const Ints over = (four->low[0] <= at[0]) & (four->high[0] >= at[0]) &
                        (four->low[2] <= at[2]) & (four->high[2] >= at[2]) &
                        (four->low[1] <= at[1]);
      for (unsigned left = bits_of(over) & four->seen[static_cast<int>(filter)]; left != 0;
           left &= left - 1) {
        const int lane = std::countr_zero(left);
        if (origin.y() - four->high[1][lane] > range) return;
        range = visit(four->solids[lane]);
      }
      if (four->next == 0) return;
    }
  }

 private:
  static constexpr std::int32_t crowded = -1;

  void lay_out(std::span<const Bounds> bounds);
  std::array<int, 4> cells_under(const Bounds& bounds) const;
  void visit_cells(const Bounds& bounds, auto visit) const;

  Vec3 corner_ = Vec3::Zero();
  double cells_per_stud_ = 0;
  int columns_ = 0;
  int rows_ = 0;
  std::vector<Cell> cells_;  // By row, and then the further fours.
};

}  // namespace reprise

#include "sim/world/columns.hpp"

#include <algorithm>
#include <numeric>

#include "sim/world/tree.hpp"

namespace reprise {
namespace {

constexpr std::size_t most_cells = 1 << 16;
constexpr int most_solids_in_cell = 16;

// Bounds the time that stacks of huge plates take: the grid is made coarser until they fit.
constexpr double most_cells_under_solid = 32;  // On average.

// Where all but the few outermost solids are, so that a far lobby does not stretch the cells.
Bounds busy_area(std::span<const Bounds> bounds) {
  Bounds area;
  std::vector<double> middles(bounds.size());
  for (const int axis : {0, 2}) {
    std::ranges::transform(bounds, middles.begin(),
                           [&](const Bounds& box) { return (box.low[axis] + box.high[axis]) / 2; });
    const auto ranked = [&](std::size_t rank) {
      std::nth_element(middles.begin(), middles.begin() + rank, middles.end());
      return middles[rank];
    };
    area.low[axis] = ranked(middles.size() / 32);
    area.high[axis] = ranked(middles.size() - 1 - middles.size() / 32);
  }
  return grown(area, (area.high - area.low) / 8 + Vec3::Constant(16));
}

}  // namespace

// The first column and row, and one past the last.
std::array<int, 4> Columns::cells_under(const Bounds& bounds) const {
  const Vec3 from = (bounds.low - corner_) * cells_per_stud_;
  const Vec3 to = (bounds.high - corner_) * cells_per_stud_;
  const auto within = [](double cell, int count) {
    return static_cast<int>(std::clamp<double>(cell, 0, count));
  };
  return {within(from.x(), columns_), within(from.z(), rows_), within(to.x() + 1, columns_),
          within(to.z() + 1, rows_)};
}

void Columns::visit_cells(const Bounds& bounds, auto visit) const {
  const auto [first_column, first_row, end_column, end_row] = cells_under(bounds);
  for (int row = first_row; row < end_row; ++row) {
    for (int column = first_column; column < end_column; ++column) visit(row * columns_ + column);
  }
}

void Columns::lay_out(std::span<const Bounds> bounds) {
  const Bounds area = busy_area(bounds);
  const Vec3 size = area.high - area.low;
  const auto cells = static_cast<double>(std::min(bounds.size(), most_cells));
  corner_ = area.low;
  for (cells_per_stud_ = std::sqrt(cells / (size.x() * size.z()));; cells_per_stud_ /= 2) {
    columns_ = static_cast<int>(size.x() * cells_per_stud_) + 1;
    rows_ = static_cast<int>(size.z() * cells_per_stud_) + 1;
    double covered = 0;
    for (const Bounds& box : bounds) {
      const auto [first_column, first_row, end_column, end_row] = cells_under(box);
      covered += (end_column - first_column) * (end_row - first_row);
    }
    if (covered <= most_cells_under_solid * static_cast<double>(bounds.size())) return;
  }
}

[[gnu::flatten]] Columns::Columns(std::span<const Solid> solids, std::span<const Bounds> bounds) {
  // A tree of one node is as quick. On meshes and the largest maps most cells would be crowded.
  const auto triangles = std::ranges::count(solids, Form::triangle, &Solid::form);
  if (solids.size() <= Tree::width || solids.size() > 8 * most_cells) return;
  if (triangles > std::ssize(solids) / 2) return;
  lay_out(bounds);
  std::vector<int> counts(static_cast<std::size_t>(columns_) * rows_);
  cells_.resize(counts.size());
  std::vector<std::pair<double, std::int32_t>> by_top;
  by_top.reserve(solids.size());
  for (std::int32_t solid = 0; solid < std::ssize(solids); ++solid) {
    by_top.emplace_back(-bounds[solid].high.y(), solid);
    visit_cells(rounded_outward(bounds[solid]), [&](int cell) {
      if (++counts[cell] > most_solids_in_cell) cells_[cell].next = crowded;
    });
  }
  std::ranges::sort(by_top);
  std::ranges::fill(counts, 0);
  std::vector<std::int32_t> last_four(counts.size());
  std::iota(last_four.begin(), last_four.end(), 0);
  for (const auto& entry : by_top) {
    const std::int32_t solid = entry.second;
    const Bounds box = rounded_outward(bounds[solid]);
    visit_cells(box, [&](int cell) {
      if (cells_[cell].next == crowded) return;
      const int lane = counts[cell]++ % 4;
      if (lane == 0 && counts[cell] > 1) {
        last_four[cell] = cells_[last_four[cell]].next = static_cast<std::int32_t>(cells_.size());
        cells_.emplace_back();
      }
      Cell& four = cells_[last_four[cell]];
      for (int axis = 0; axis < 3; ++axis) {
        four.low[axis][lane] = static_cast<float>(box.low[axis]);
        four.high[axis][lane] = static_cast<float>(box.high[axis]);
      }
      four.solids[lane] = solid;
      for (int filter = 0; filter < 4; ++filter)
        four.seen[filter] |= (solids[solid].filters >> filter & 1) << lane;
    });
  }
}

}  // namespace reprise

#include <algorithm>

#include "sim/bots/navigation/tile.hpp"

namespace reprise::bots {
namespace {

// Grows each area from a corner: into a row as long as it can be, and then row by row.
class Merger {
 public:
  explicit Merger(Tile& tile)
      : tile_(tile),
        along_(tile.grain.side(tile.grain.row_axis())),
        across_(tile.grain.side(1 - tile.grain.row_axis())),
        owners_(tile.cells.size(), unowned) {}

  void find_areas() {
    Column corner = tile_.origin;
    for (const int axis : {0, 1}) corner[axis] += tile_.grain.ascends(axis) ? 0 : tile_size - 1;
    for (int row = 0; row < tile_size; ++row) {
      for (int step = 0; step < tile_size; ++step) {
        const Column at = beside(beside(corner, across_, row), along_, step);
        for (const Cell& cell : tile_.cells_in(at)) {
          if (owner(&cell) == unowned) grow(at, &cell);
        }
      }
    }
    for (Cell& cell : tile_.cells) cell.area = &tile_.areas[owner(&cell)];
  }

 private:
  static constexpr int unowned = -1;

  int& owner(const Cell* cell) { return owners_[cell - tile_.cells.data()]; }

  const Cell* free_neighbour(Column at, const Cell* cell, int side) {
    if (!cell->is_open(side) || !tile_.holds(beside(at, side))) return nullptr;
    const Cell* next = within_a_step(tile_.cells_in(beside(at, side)), cell->height);
    return owner(next) == unowned ? next : nullptr;
  }

  void grow(Column first, const Cell* corner) {
    Column last = first;
    std::vector<const Cell*> row = {corner};
    while (const Cell* next = free_neighbour(last, row.back(), along_)) {
      row.push_back(next);
      last = beside(last, along_);
    }
    for (Column start = first;; start = beside(start, across_), last = beside(last, across_)) {
      for (const Cell* cell : row) owner(cell) = static_cast<int>(tile_.areas.size());
      if (!move_on(row, start)) break;
    }
    tile_.areas.push_back({.low = {std::min(first[0], last[0]), std::min(first[1], last[1])},
                           .high = {std::max(first[0], last[0]), std::max(first[1], last[1])},
                           .tile = &tile_});
  }

  bool move_on(std::vector<const Cell*>& row, Column at) {
    for (std::size_t i = 0; i < row.size(); ++i, at = beside(at, along_)) {
      row[i] = free_neighbour(at, row[i], across_);
      if (row[i] == nullptr) return false;
      const Column before = beside(beside(at, across_), along_, -1);
      if (i > 0 && free_neighbour(before, row[i - 1], along_) != row[i]) return false;
    }
    return true;
  }

  Tile& tile_;
  int along_;  // Both are sides.
  int across_;
  std::vector<int> owners_;  // Each cell's area.
};

}  // namespace

void find_areas(Tile& tile) { Merger(tile).find_areas(); }

}  // namespace reprise::bots

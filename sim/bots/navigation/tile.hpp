// Where a character can stand. The map is cut into columns as wide as a body, each with a cell for
// every floor. Cells are merged into rectangular areas, and links join the areas.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sim/bots/navigation/once.hpp"
#include "sim/motion/body.hpp"
#include "sim/world/world.hpp"

namespace reprise::bots {

constexpr double cell_size = 2;  // studs
constexpr int tile_shift = 4;
constexpr int tile_size = 1 << tile_shift;  // columns along an edge
constexpr double highest_step = 2.05;       // studs; a higher one takes a jump

// Bodies in neighbouring cells touch, so an obstacle cannot hide between them.
inline Vec3 cell_half_size() { return body_half_size() - Vec3::Constant(0.001); }

// Sides 0 to 3 are -X, +X, -Z and +Z.
constexpr int sides = 4;
constexpr int side_of(int axis, bool positive) { return 2 * axis + (positive ? 1 : 0); }
constexpr int axis_of(int side) { return side / 2; }

using Column = std::array<int, 2>;  // x and z

inline int column_index(double coordinate) {
  const double exact = coordinate / cell_size;
  const int whole = static_cast<int>(exact);
  return whole > exact ? whole - 1 : whole;
}

inline double column_centre(int index) { return (index + 0.5) * cell_size; }
inline Column column_at(const Vec3& point) {
  return {column_index(point.x()), column_index(point.z())};
}
inline Vec3 point_in(Column column, double height) {
  return {column_centre(column[0]), height, column_centre(column[1])};
}
inline Column beside(Column column, int side, int steps = 1) {
  column[axis_of(side)] += side % 2 == 1 ? steps : -steps;
  return column;
}

// Cells can be merged from any of four corners, along either axis. The areas differ, and so do the
// routes: by little, but enough to favour one corner of a symmetric map by 15% in wins. So each run
// draws one of the eight.
struct Grain {
  static constexpr int count = 8;
  int number = 0;

  bool ascends(int axis) const { return (number >> axis & 1) == 0; }
  int side(int axis) const { return side_of(axis, ascends(axis)); }
  int row_axis() const { return number >> 2; }
};

struct Area;
struct Tile;

// A body whose root is anywhere over a cell has ground under it, and touches nothing lethal.
struct Cell {
  const Area* area = nullptr;
  float height = 0;       // Of the root.
  std::uint8_t open = 0;  // A bit for each side that it can walk out of.

  bool is_open(int side) const { return (open >> side & 1) != 0; }
  bool is_inland() const { return open == (1 << sides) - 1; }
};

enum class Gait : std::uint8_t { walk, drop, jump, climb };

// A way out of an area, from any point between `first` and `last` to that point plus `step`.
struct Link {
  const Area* to = nullptr;
  Vec3 first = Vec3::Zero();
  Vec3 last = Vec3::Zero();
  Vec3 step = Vec3::Zero();
  int side = 0;
  Gait gait = Gait::walk;
};

// A body can walk straight from any of its cells to any other.
struct Area {
  Column low = {};
  Column high = {};  // Inclusive.
  Tile* tile = nullptr;
  std::uint32_t serial = 0;  // Depends on the order of building: only good as an index.
  std::vector<Link> links;   // Read them through Navigator::links.
};

struct Tile {
  Column origin = {};
  Grain grain;
  std::array<std::uint16_t, tile_size * tile_size + 1> starts = {};  // Of each column's cells.
  std::vector<Cell> cells;                                           // From the top down.
  std::vector<Area> areas;
  Once surveyed;
  Once linked;

  static Column origin_of(Column column) {
    return {column[0] & -tile_size, column[1] & -tile_size};
  }
  bool holds(Column column) const {
    return (((column[0] ^ origin[0]) | (column[1] ^ origin[1])) & -tile_size) == 0;
  }
  static int index_of(Column column) {
    return (column[0] & (tile_size - 1)) * tile_size + (column[1] & (tile_size - 1));
  }
  std::span<const Cell> cells_in(Column column) const {
    const int index = index_of(column);
    return {cells.data() + starts[index], cells.data() + starts[index + 1]};
  }
};

// The floor that a step from this height leads to.
inline const Cell* within_a_step(std::span<const Cell> cells, double height) {
  for (const Cell& cell : cells) {
    if (std::abs(cell.height - height) <= highest_step) return &cell;
  }
  return nullptr;
}

inline const Cell* cell_of(const Area& area, Column column) {
  const Cell* cell = area.tile->cells_in(column).data();
  while (cell->area != &area) ++cell;
  return cell;
}

// The two steps of surveying a tile that has its origin and grain.
void find_cells(const World& world, Tile& tile);
void find_areas(Tile& tile);

}  // namespace reprise::bots

// A surface net. Cell i is the cube between the centres of voxels i and i + 1. A cell with both
// solid and empty corners has one vertex, and each edge from solid to empty has a face that joins
// the vertices of the four cells around it. So the surface is closed, whatever the chunks.
//
// Roblox's own mesher is unpublished. Ours crosses an edge at the solid voxel's occupancy, which
// fits the height of flat ground in real places.
#pragma once

#include <vector>

#include "sim/core/vector.hpp"
#include "sim/world/terrain_voxels.hpp"

namespace reprise::voxels {

// From low to high, both included.
struct Span {
  Index low = {};
  Index high = {};
};

constexpr int steps_per_occupancy = 256;
constexpr int steps_per_cell = 255 * steps_per_occupancy;

struct Cell {
  std::array<std::uint16_t, 3> vertex = {};  // In steps, within the cell.
  std::uint8_t solid_corners = 0;            // Bit x + 2y + 4z.
  std::uint8_t material = 0;

  bool is_solid(int corner) const { return (solid_corners >> corner & 1) != 0; }
};

// The cells of one chunk that have a vertex.
struct Patch {
  Index chunk = {};
  Span span;                                          // Of those cells.
  std::array<std::uint32_t, chunk_rows> rows = {};    // A bit for each.
  std::array<std::uint16_t, chunk_rows> before = {};  // How many lie in earlier rows.
  std::vector<Cell> cells;

  bool spans(const Index& cell) const;
  bool has(const Index& cell) const;
  const Cell& at(const Index& cell) const;
};

Vec3 vertex_of(const Index& index, const Cell& cell);

// The four cells around an edge.
struct Face {
  std::array<Index, 4> indices;
  std::array<const Cell*, 4> cells;
  bool from_solid;

  // Anticlockwise seen from the air. Its triangles are 0 1 2 and 0 2 3.
  std::array<Vec3, 4> corners() const {
    const auto corner = [&](int i) { return vertex_of(indices[i], *cells[i]); };
    return {corner(0), corner(from_solid ? 1 : 3), corner(2), corner(from_solid ? 3 : 1)};
  }
};

inline Index chunk_of(const Index& cell) {
  return {cell[0] >> chunk_bits, cell[1] >> chunk_bits, cell[2] >> chunk_bits};
}

// Less than any triangle between distinct vertices has, and more than rounding leaves.
inline bool has_area(const Vec3& area_normal) { return area_normal.squaredNorm() > 1e-16; }

// Sorted by chunk. Throws an InputError if the surface would not fit in memory.
std::vector<Patch> build_surface(const Grid& grid);

}  // namespace reprise::voxels

#include "sim/world/terrain_surface.hpp"

#include <algorithm>
#include <bit>
#include <memory>
#include <set>

#include "sim/core/error.hpp"

namespace reprise::voxels {
namespace {

constexpr int within_chunk = chunk_side - 1;
constexpr std::size_t most_surface_bytes = 400'000'000;
constexpr std::size_t most_decoded_chunks = 1024;

Index offset_by_corner(const Index& index, int corner, int sign) {
  return {index[0] + sign * (corner & 1), index[1] + sign * (corner >> 1 & 1),
          index[2] + sign * (corner >> 2)};
}

// The voxels at the corners of one chunk's cells: its own, and a layer of seven neighbours'.
class Neighbourhood {
 public:
  explicit Neighbourhood(const Grid& grid) : grid_(grid) {}

  // Chunks come in sorted order, so all before this one are done with.
  void move_to(const Index& chunk) {
    decoded_.erase(decoded_.begin(), decoded_.lower_bound(chunk));
    if (decoded_.size() > most_decoded_chunks) decoded_.clear();
    for (int corner = 0; corner < 8; ++corner) {
      chunks_[corner] = decoded(offset_by_corner(chunk, corner, 1));
    }
  }

  std::uint64_t solid_row(int y, int z) const {
    const int row = row_of(y & within_chunk, z & within_chunk);
    return chunk_of(0, y, z).solid[row] | std::uint64_t{chunk_of(chunk_side, y, z).solid[row]}
                                              << chunk_side;
  }

  Voxel voxel(const Index& at) const {
    const int row = row_of(at[1] & within_chunk, at[2] & within_chunk);
    return chunk_of(at[0], at[1], at[2]).voxels[row * chunk_side + (at[0] & within_chunk)];
  }

 private:
  const Chunk& chunk_of(int x, int y, int z) const {
    return *chunks_[(x >> chunk_bits) + 2 * (y >> chunk_bits) + 4 * (z >> chunk_bits)];
  }

  const Chunk* decoded(const Index& chunk) {
    const auto runs = grid_.runs.find(chunk);
    if (runs == grid_.runs.end()) return air_.get();
    const auto [entry, fresh] = decoded_.try_emplace(chunk);
    if (fresh) decode_chunk(runs->second, entry->second);
    return &entry->second;
  }

  const Grid& grid_;
  std::unique_ptr<const Chunk> air_ = std::make_unique<Chunk>();
  std::map<Index, Chunk> decoded_;
  std::array<const Chunk*, 8> chunks_ = {};
};

// The vertex is the mean of the places where the surface crosses the cell's edges.
Cell make_cell(const Neighbourhood& around, const Index& at) {
  Cell cell;
  std::array<Voxel, 8> corners;
  for (int corner = 0; corner < 8; ++corner) {
    corners[corner] = around.voxel(offset_by_corner(at, corner, 1));
    if (corners[corner].occupancy == 0) continue;
    if (cell.solid_corners == 0) cell.material = corners[corner].material;
    cell.solid_corners |= 1 << corner;
  }
  Index sum = {};
  int crossings = 0;
  for (int corner = 0; corner < 8; ++corner) {
    const int reach = corners[corner].occupancy * steps_per_occupancy;
    for (int axis = 0; axis < 3 && reach > 0; ++axis) {
      if (corners[corner ^ (1 << axis)].occupancy > 0) continue;
      sum = offset_by_corner(sum, corner, steps_per_cell);
      sum[axis] += (corner >> axis & 1) != 0 ? -reach : reach;
      ++crossings;
    }
  }
  for (int axis = 0; axis < 3; ++axis) {
    cell.vertex[axis] = static_cast<std::uint16_t>(sum[axis] / crossings);
  }
  return cell;
}

// A bit for each cell of the row that has both solid and empty corners.
std::uint32_t crossed_cells(const Neighbourhood& around, int y, int z) {
  std::uint64_t any = 0;
  std::uint64_t all = ~any;
  for (int edge = 0; edge < 4; ++edge) {
    const std::uint64_t row = around.solid_row(y + edge / 2, z + edge % 2);
    any |= row;
    all &= row;
  }
  return static_cast<std::uint32_t>((any | any >> 1) & ~(all & all >> 1));
}

Patch make_patch(const Neighbourhood& around, const Index& chunk) {
  Patch patch{.chunk = chunk, .span = {.low = {chunk_side, chunk_side, chunk_side}}};
  for (int row = 0; row < chunk_rows; ++row) {
    const int y = row / chunk_side;
    const int z = row % chunk_side;
    patch.rows[row] = crossed_cells(around, y, z);
    patch.before[row] = static_cast<std::uint16_t>(patch.cells.size());
    for (std::uint32_t left = patch.rows[row]; left != 0; left &= left - 1) {
      const Index at = {std::countr_zero(left), y, z};
      patch.cells.push_back(make_cell(around, at));
      for (int axis = 0; axis < 3; ++axis) {
        patch.span.low[axis] = std::min(patch.span.low[axis], at[axis]);
        patch.span.high[axis] = std::max(patch.span.high[axis], at[axis]);
      }
    }
  }
  for (int axis = 0; axis < 3; ++axis) {
    patch.span.low[axis] += chunk[axis] * chunk_side;
    patch.span.high[axis] += chunk[axis] * chunk_side;
  }
  patch.cells.shrink_to_fit();
  return patch;
}

}  // namespace

bool Patch::spans(const Index& cell) const {
  const Index its = chunk_of(cell);
  return ((its[0] ^ chunk[0]) | (its[1] ^ chunk[1]) | (its[2] ^ chunk[2])) == 0;
}

bool Patch::has(const Index& cell) const {
  const int row = row_of(cell[1] & within_chunk, cell[2] & within_chunk);
  return (rows[row] >> (cell[0] & within_chunk) & 1) != 0;
}

const Cell& Patch::at(const Index& cell) const {
  const int row = row_of(cell[1] & within_chunk, cell[2] & within_chunk);
  const std::uint32_t earlier = (std::uint32_t{1} << (cell[0] & within_chunk)) - 1;
  return cells[before[row] + std::popcount(rows[row] & earlier)];
}

Vec3 vertex_of(const Index& index, const Cell& cell) {
  const auto along = [&](int axis) {
    return voxel_size *
           (index[axis] + 0.5 + static_cast<double>(cell.vertex[axis]) / steps_per_cell);
  };
  return {along(0), along(1), along(2)};
}

std::vector<Patch> build_surface(const Grid& grid) {
  std::set<Index> chunks;
  for (const auto& entry : grid.runs) {
    for (int corner = 0; corner < 8; ++corner) {
      chunks.insert(offset_by_corner(entry.first, corner, -1));
    }
  }
  std::vector<Patch> patches;
  std::size_t bytes = 0;
  Neighbourhood around(grid);
  for (const Index& chunk : chunks) {
    around.move_to(chunk);
    Patch patch = make_patch(around, chunk);
    if (patch.cells.empty()) continue;
    bytes += sizeof(patch.rows) + sizeof(patch.before) + patch.cells.size() * sizeof(Cell);
    if (bytes > most_surface_bytes)
      throw InputError("the terrain's surface is over the limit of 400 MB");
    patches.push_back(std::move(patch));
  }
  return patches;
}

}  // namespace reprise::voxels

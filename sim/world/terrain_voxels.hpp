// Roblox's SmoothGrid: chunks of 32 x 32 x 32 voxels, each coded as runs.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string_view>

namespace reprise::voxels {

constexpr double voxel_size = 4;  // studs
constexpr int chunk_bits = 5;
constexpr int chunk_side = 1 << chunk_bits;
constexpr int chunk_rows = chunk_side * chunk_side;

using Index = std::array<std::int32_t, 3>;  // Of a voxel, a cell or a chunk.

// A row runs along X.
constexpr int row_of(int y, int z) { return y * chunk_side + z; }

struct Voxel {
  std::uint8_t material = 0;
  std::uint8_t occupancy = 0;  // Of 255. Always 0 for air and water.
};

struct Chunk {
  std::array<Voxel, std::size_t{chunk_rows} * chunk_side> voxels;
  std::array<std::uint32_t, chunk_rows> solid;  // A bit for each voxel.
};

struct Census {
  std::uint64_t solid = 0;
  std::uint64_t water = 0;
};

struct Grid {
  std::map<Index, std::string_view> runs;  // By chunk, for those that hold anything solid.
  Census census;
};

// Checks every byte, and throws an InputError at the first fault.
Grid split_grid(std::string_view bytes);

void decode_chunk(std::string_view runs, Chunk& chunk);

std::uint32_t material_color(std::uint8_t material);

}  // namespace reprise::voxels

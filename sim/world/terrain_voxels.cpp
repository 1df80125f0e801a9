#include "sim/world/terrain_voxels.hpp"

#include <algorithm>
#include <string>

#include "sim/core/error.hpp"
#include "sim/core/limits.hpp"

namespace reprise::voxels {
namespace {

constexpr int chunk_voxels = chunk_rows * chunk_side;
constexpr std::size_t most_chunks = 65'536;
constexpr auto farthest_chunk =
    static_cast<int>(limits::coordinate / (voxel_size * chunk_side)) - 2;
constexpr std::uint8_t water = 1;  // Air is 0, and all the rest is solid.

[[noreturn]] void refuse_grid(const std::string& cause) {
  throw InputError("the terrain " + cause);
}

std::uint8_t take_byte(std::string_view& bytes) {
  if (bytes.empty()) refuse_grid("is cut short");
  const auto byte = static_cast<std::uint8_t>(bytes.front());
  bytes.remove_prefix(1);
  return byte;
}

struct Run {
  Voxel voxel;
  int length = 1;
};

Run take_run(std::string_view& bytes) {
  constexpr int material_bits = 0x3f, has_occupancy = 0x40, has_length = 0x80;
  const std::uint8_t head = take_byte(bytes);
  Run run;
  run.voxel.material = head & material_bits;
  run.voxel.occupancy = (head & has_occupancy) != 0 ? take_byte(bytes) : 255;
  if (run.voxel.material <= water) run.voxel.occupancy = 0;
  if ((head & has_length) != 0) {
    run.length = take_byte(bytes) + 1;
    if (run.length == 1) take_byte(bytes);  // The water that shares this voxel.
  }
  return run;
}

// The step from the last chunk, as three big-endian words with their bytes interleaved.
Index take_position(std::string_view& bytes, const Index& last) {
  std::array<std::uint32_t, 3> step = {};
  for (int i = 0; i < 12; ++i) step[i % 3] = step[i % 3] << 8 | take_byte(bytes);
  Index position = {};
  for (int axis = 0; axis < 3; ++axis) {
    position[axis] = static_cast<std::int32_t>(static_cast<std::uint32_t>(last[axis]) + step[axis]);
    if (position[axis] < -farthest_chunk || position[axis] > farthest_chunk) {
      refuse_grid("reaches beyond the limit of a million studs from the origin");
    }
  }
  return position;
}

}  // namespace

Grid split_grid(std::string_view bytes) {
  const auto version = take_byte(bytes);
  if (version != 1 || take_byte(bytes) != chunk_bits) {
    refuse_grid("is in a format that Reprise does not know");
  }
  Grid grid;
  Index position = {};
  while (!bytes.empty()) {
    position = take_position(bytes, position);
    const std::string_view start = bytes;
    const std::uint64_t solid_before = grid.census.solid;
    for (int filled = 0; filled < chunk_voxels;) {
      const Run run = take_run(bytes);
      filled += run.length;
      if (filled > chunk_voxels) refuse_grid("is damaged: a run passes the end of its chunk");
      if (run.voxel.occupancy > 0) grid.census.solid += run.length;
      if (run.voxel.material == water) grid.census.water += run.length;
    }
    if (grid.census.solid == solid_before) continue;
    if (!grid.runs.emplace(position, start.substr(0, start.size() - bytes.size())).second) {
      refuse_grid("is damaged: it holds a chunk twice");
    }
    if (grid.runs.size() > most_chunks) {
      refuse_grid("is over the limit of " + std::to_string(most_chunks) + " chunks");
    }
  }
  return grid;
}

void decode_chunk(std::string_view runs, Chunk& chunk) {
  chunk.solid.fill(0);
  for (int at = 0; at < chunk_voxels;) {
    const Run run = take_run(runs);
    const int end = at + run.length;
    std::fill(chunk.voxels.begin() + at, chunk.voxels.begin() + end, run.voxel);
    while (run.voxel.occupancy > 0 && at < end) {
      const int x = at % chunk_side;
      const int count = std::min(end - at, chunk_side - x);
      chunk.solid[at / chunk_side] |= ~std::uint32_t{0} >> (chunk_side - count) << x;
      at += count;
    }
    at = end;
  }
}

std::uint32_t material_color(std::uint8_t material) {
  constexpr std::uint32_t rock = 0x666c6f;
  constexpr std::array<std::uint32_t, 21> from_grass = {
      0x6a7f3f, 0x585956, 0x989898, 0x8a563e,  // grass, slate, concrete, brick
      0xcfc3a0, 0x8b6d4f, rock,     0x65b0ea,  // sand, wood planks, rock, glacier
      0xe6ebf5, 0x895a47, 0x3a2e24, 0x3c3c44,  // snow, sandstone, mud, basalt
      0x665c3b, 0xe89c4a, 0x505454, 0x847b5a,  // ground, cracked lava, asphalt, cobblestone
      0x81c2e0, 0x73844a, 0xc6bdb5, 0xcead94,  // ice, leafy grass, salt, limestone
      0x94948c};                               // pavement
  const std::size_t index = material - (water + 1U);
  return index < from_grass.size() ? from_grass[index] : rock;
}

}  // namespace reprise::voxels

#pragma once

#include <cstdint>
#include <vector>

#include "sim/world/map.hpp"

namespace reprise::report {

struct TerrainMesh {
  Mesh mesh;
  std::vector<std::uint32_t> colors;  // Of each vertex.
};

// The surface in few enough triangles for a page. Detail goes first far from `focus`.
TerrainMesh terrain_mesh(const Terrain& terrain, const Eigen::AlignedBox3d& focus);

}  // namespace reprise::report

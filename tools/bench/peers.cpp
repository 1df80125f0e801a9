#include "tools/bench/peers.hpp"

#include "sim/world/index.hpp"

namespace reprise::bench {

std::vector<Solid> collidable_solids(const Scene& scene) {
  constexpr Filters collidable = bit_of(Filter::collidable);
  const Index& index = *scene.world.index();
  std::vector<Solid> solids;
  for (const Solid& solid : index.solids()) {
    if ((solid.filters & collidable) != 0) solids.push_back(solid);
  }
  if (const Terrain* terrain = index.terrain(collidable)) {
    std::vector<TerrainTriangle> triangles;
    terrain->triangles_touching(terrain->bounds(), triangles);
    for (const TerrainTriangle& triangle : triangles) solids.push_back(index.solid_of(triangle));
  }
  return solids;
}

}  // namespace reprise::bench

#include "sim/maps/terrain_part.hpp"

#include "sim/world/terrain.hpp"

namespace reprise {

std::optional<Part> add_terrain(std::string grid, const Place& place, Map& map) {
  std::shared_ptr<const Terrain> terrain;
  try {
    terrain = std::make_shared<const Terrain>(std::move(grid));
  } catch (const InputError& error) {
    fail(place, error.what());
  }
  if (terrain->empty()) return {};
  map.terrain = terrain;
  const Bounds bounds = terrain->bounds();
  return Part{.path = "Terrain",
              .shape = Shape::terrain,
              .size = bounds.high - bounds.low,
              .position = (bounds.low + bounds.high) / 2};
}

}  // namespace reprise

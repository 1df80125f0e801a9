#pragma once

#include <array>

#include "sim/world/map.hpp"

namespace reprise {

// What a map holds. The counts of parts leave the terrain aside.
struct MapCensus {
  std::size_t parts = 0;
  std::size_t collidable = 0;
  std::size_t lethal = 0;
  std::size_t destroyable = 0;
  std::size_t spawn_pads = 0;
  std::size_t triangles = 0;  // Of hulls and meshes, for each part that uses them.
  std::array<std::size_t, enum_names<Shape>.size()> by_shape = {};
};

MapCensus census_of(const Map& map);

}  // namespace reprise

#include "sim/maps/census.hpp"

namespace reprise {

MapCensus census_of(const Map& map) {
  std::vector<std::size_t> model_triangles;
  for (const Model& model : map.models) {
    std::size_t& triangles = model_triangles.emplace_back();
    for (const Mesh& piece : model.pieces) triangles += piece.triangles.size();
  }
  MapCensus census;
  for (const Part& part : map.parts) {
    ++census.by_shape[static_cast<std::size_t>(part.shape)];
    if (part.shape == Shape::terrain) continue;
    ++census.parts;
    census.collidable += part.can_collide ? 1 : 0;
    census.lethal += part.kills ? 1 : 0;
    census.destroyable += part.destroyable ? 1 : 0;
    census.spawn_pads += part.spawn_pad ? 1 : 0;
    census.triangles += part.model < 0 ? 0 : model_triangles[part.model];
  }
  return census;
}

}  // namespace reprise

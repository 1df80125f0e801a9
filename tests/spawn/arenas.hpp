#pragma once

#include <fmt/core.h>

#include "sim/game/spawn/placement.hpp"
#include "sim/motion/body.hpp"
#include "tests/maps/loading.hpp"

namespace reprise::test {

// A Base whose top is at 0, and further parts.
inline LoadedMap base_of(double width, double depth, const std::string& more = "", double yaw = 0) {
  return map_in("", fmt::format("parts: [{{name: Base, size: [{}, 2, {}], position: [0, -1, 0], "
                                "orientation: [0, {}, 0]}}, {}]",
                                width, depth, yaw, more));
}

inline std::vector<Spawn> spawns_on(const LoadedMap& loaded, SpawnLayout layout, int players) {
  return place_spawns(*loaded.world, layout, players);
}

inline bool stands_clear(const LoadedMap& loaded, const Spawn& spawn) {
  const Vec3 centre = body_centre(spawn.position);
  const Vec3 half_size = body_half_size() - Vec3::Constant(1e-4);
  return loaded.world->overlap_box(centre, half_size, Filter::collidable) == PartId::none &&
         loaded.world->sweep_box(centre, half_size, upward(-0.01), Filter::collidable);
}

}  // namespace reprise::test

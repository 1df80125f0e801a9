#pragma once

#include <optional>
#include <vector>

#include "sim/world/world.hpp"

namespace reprise {

// `original` is the article's listing with its faults, `ring` mends them, and `pads` uses the
// map's SpawnLocations.
enum class SpawnLayout { ring, original, pads };
constexpr auto names_of(SpawnLayout) { return names("ring", "original", "pads"); }

struct Spawn {
  Vec3 point = Vec3::Zero();     // Where the layout put it, before the ray.
  std::optional<Hit> hit;        // Of the ray down onto that point.
  Vec3 position = Vec3::Zero();  // Of the root.
  double yaw = 0;                // Toward the centre.
  PartId ground = PartId::none;  // What is under `position`.
  bool no_room = false;          // A body on the hit would be inside a part.
  bool off_area = false;         // The base is a walkable area, and the point is not on it.
  bool moved = false;            // To the nearest place with ground and room.
};

// Throws an InputError if the map has no place to stand.
std::vector<Spawn> place_spawns(const World& world, SpawnLayout layout, int players);

}  // namespace reprise

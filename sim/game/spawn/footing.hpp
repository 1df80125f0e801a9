#pragma once

#include "sim/world/world.hpp"

namespace reprise {

struct Footing {
  Vec3 root = Vec3::Zero();
  bool has_room = false;  // No solid part is in the body's way.
  bool safe = false;      // It has room, on ground that can be walked, and touches nothing lethal.
};

// A body upright on what a downward ray hit, lifted clear of a slope or a bump.
Footing stand_on(const World& world, const Hit& ground);

}  // namespace reprise

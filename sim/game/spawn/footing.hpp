#pragma once

#include "sim/world/world.hpp"

namespace reprise {

struct Footing {
  Vec3 root = Vec3::Zero();
  bool has_room = false;  // No solid part is in the body's way.
  bool steep = false;
  bool lethal = false;  // The body touches a part that kills.

  bool safe() const { return has_room && !steep && !lethal; }
};

// A body upright on what a downward ray hit, lifted clear of a slope or a bump.
Footing stand_on(const World& world, const Hit& ground);

}  // namespace reprise

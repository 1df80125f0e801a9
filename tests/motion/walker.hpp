#pragma once

#include <doctest/doctest.h>

#include "sim/motion/controller.hpp"
#include "tests/support/near.hpp"
#include "tests/world/scenes.hpp"

namespace reprise::test {

inline Drive toward(const Vec3& direction) { return {.wish = direction.normalized()}; }
inline Drive ahead() { return toward({0, 0, -1}); }

// One character in a world.
struct Walker {
  explicit Walker(World place, const Vec3& root = upward(3), const CharacterRules& rules = {},
                  const PhysicsRules& physics = {})
      : world(std::move(place)), controller(physics, rules), body{.position = root} {
    controller.settle(world, body);
  }

  // Returns the last tick's movement.
  Movement run(const Drive& drive, int ticks = 1) {
    Movement movement;
    for (int i = 0; i < ticks; ++i) movement = controller.move(world, drive, body);
    return movement;
  }

  bool has_room() const {
    return world.overlap_box(body_centre(body.position), body_half_size(), Filter::collidable) ==
           PartId::none;
  }

  World world;
  Controller controller;
  Body body;
};

inline bool same_body(const Body& a, const Body& b) {
  return a.position == b.position && a.velocity == b.velocity && a.yaw == b.yaw &&
         a.grounded == b.grounded && a.standing_on == b.standing_on && a.support == b.support;
}

}  // namespace reprise::test

#pragma once

#include <memory>
#include <optional>

#include "sim/motion/body.hpp"
#include "sim/motion/rules.hpp"
#include "sim/world/world.hpp"

namespace reprise {

// Pulls the root to a goal on a critically damped spring, in place of gravity and walking.
struct Mover {
  Vec3 goal = Vec3::Zero();
  double responsiveness = 0;
  double max_speed = 0;  // 0: no cap.
};

// What moves a body during one tick.
struct Drive {
  Vec3 wish = Vec3::Zero();  // Level, and at most 1 long.
  double speed_factor = 1;
  bool jump = false;
  bool holds_facing = false;
  bool pinned = false;  // Stays where it is, at rest.
  std::optional<Mover> mover;
  Vec3 push = Vec3::Zero();  // Further displacement, from other characters.
};

struct TouchDown {
  Vec3 position = Vec3::Zero();  // Of the root, at the sweep's point of contact.
  double fraction = 0;           // Of the tick.
  PartId part = PartId::none;
};

// What happened to a body during one tick.
struct Movement {
  std::optional<TouchDown> touch_down;
  bool touched_lethal_part = false;
};

// Moves one character. It keeps only constants and a cache, which never changes a result, so all
// that needs saving is in the Body.
class Controller {
 public:
  Controller(const PhysicsRules& physics, const CharacterRules& character);
  Controller(const Controller& other);
  Controller(Controller&& other) noexcept;
  Controller& operator=(Controller other) noexcept;
  ~Controller();

  // Readies a body that was just put somewhere: one that rests on the ground becomes grounded.
  void settle(const World& world, Body& body);

  Movement move(const World& world, const Drive& drive, Body& body);

 private:
  class Engine;
  std::unique_ptr<Engine> engine_;
};

// Throws a body, so that it leaves the ground in its next move.
void launch(Body& body, const Vec3& velocity);

}  // namespace reprise

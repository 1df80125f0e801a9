#pragma once

#include "sim/world/box_sweep.hpp"

namespace reprise {

struct MovingBall {
  Vec3 centre = Vec3::Zero();
  double radius = 0;
  Vec3 motion = Vec3::Zero();
};

// Exact for every form.
std::optional<Contact> sweep(const MovingBall& ball, const Solid& solid, const Brush& brush);

}  // namespace reprise

// A world-aligned box against one solid.
#pragma once

#include <optional>
#include <span>

#include "sim/world/planes.hpp"

namespace reprise {

// A box that reaches no deeper than this only touches. Without it, rounding would put a box that
// rests on a slope inside the slope.
constexpr double touch_depth = 1e-6;  // studs

// A motion that nears a plane by less runs along it. Without it, rounding would stop a slide.
constexpr double least_approach = 1e-10;  // studs

// A solid as boxes meet it.
struct Brush {
  Bounds bounds;
  std::span<const Plane> planes;
  bool is_ball = false;  // The one that fills the bounds.
};

struct MovingBox {
  Vec3 centre = Vec3::Zero();
  Vec3 half = Vec3::Zero();
  Vec3 motion = Vec3::Zero();
  // The box stops as if it were this much wider and longer, but passes whatever it runs along.
  double skin = 0;
};

struct Contact {
  double fraction = 0;  // Of the motion.
  Vec3 normal = Vec3::Zero();
  bool inside = false;  // From the start. The normal is then that of the shortest way out.
};

std::optional<Contact> sweep(const MovingBox& box, const Brush& brush);

// The fraction of its motion after which a box that starts inside is clear.
double exit_fraction(const MovingBox& box, const Brush& brush);

}  // namespace reprise

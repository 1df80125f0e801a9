// A world-aligned box against one solid.
#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <span>

#include "sim/world/sieve.hpp"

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
  bool is_ball = false;           // The one that fills the bounds.
  const Sieve* sieves = nullptr;  // Of the planes, if they are many.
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

// One plane, as a moving box sees it.
struct Side {
  Vec3 normal;
  double gap;     // At the start; negative behind the plane.
  double change;  // Of the gap, over the whole motion.
};

inline double skin_toward(const MovingBox& box, const Vec3& normal) {
  return box.skin * (std::abs(normal.x()) + std::abs(normal.z()));
}

// Like all_of on a brush's planes, for a test that passes those the box stays behind and fails
// those it stays in front of.
bool all_near_planes(const MovingBox& box, const Brush& brush, auto test) {
  const Sifter sifter(box.centre - brush.bounds.low + box.motion / 2, box.half, box.motion,
                      box.skin);
  for (std::size_t first = 0; first < brush.planes.size(); first += Sieve::width) {
    const auto [near, parted] = sifter.sift(brush.sieves[first / Sieve::width]);
    if (parted) return false;
    for (unsigned left = near; left != 0; left &= left - 1) {
      if (!test(brush.planes[first + std::countr_zero(left)])) return false;
    }
  }
  return true;
}

// Visits sides for as long as `visit` returns true.
template <bool only_near = false>
bool all_sides(const MovingBox& box, const Brush& brush, auto visit) {
  const Vec3 above = box.centre - (brush.bounds.high + box.half);
  const Vec3 below = (brush.bounds.low - box.half) - box.centre;
  const Vec3& motion = box.motion;
  if (!visit(Side{{0, 1, 0}, above.y(), motion.y()})) return false;
  const auto visit_plane = [&](const Plane& plane) {
    const auto& [normal, offset] = plane;
    const double gap = normal.dot(box.centre) - (offset + normal.cwiseAbs().dot(box.half));
    return visit(Side{normal, gap, normal.dot(motion)});
  };
  const bool passes = only_near && brush.sieves != nullptr
                          ? all_near_planes(box, brush, visit_plane)
                          : std::ranges::all_of(brush.planes, visit_plane);
  if (!passes) return false;
  return visit(Side{{1, 0, 0}, above.x(), motion.x()}) &&
         visit(Side{{-1, 0, 0}, below.x(), -motion.x()}) &&
         visit(Side{{0, 0, 1}, above.z(), motion.z()}) &&
         visit(Side{{0, 0, -1}, below.z(), -motion.z()}) &&
         visit(Side{{0, -1, 0}, below.y(), -motion.y()});
}

// These take a copy, so that the box of `sweep` can stay in registers.
Contact contact_from_inside(MovingBox box, const Brush& brush);
std::optional<Contact> sweep_at_ball(MovingBox box, const Bounds& ball);

inline std::optional<Contact> sweep(const MovingBox& box, const Brush& brush) {
  if (brush.is_ball) return sweep_at_ball(box, brush.bounds);
  constexpr double not_yet = std::numeric_limits<double>::lowest();
  double enter = not_yet;
  double leave = 1;
  Vec3 normal = Vec3::Zero();
  const bool meets = all_sides<true>(box, brush, [&](const Side& side) {
    if (side.gap < -touch_depth) {
      const double depth = -touch_depth - side.gap;
      if (side.change > depth) leave = std::min(leave, depth / side.change);
      return true;
    }
    const double room = side.gap - skin_toward(box, side.normal);
    if (side.change >= -least_approach || room + side.change >= 0) return false;
    const double fraction = room / -side.change;
    if (fraction > enter) {
      enter = fraction;
      normal = side.normal;
    }
    return true;
  });
  if (!meets || enter > leave) return std::nullopt;
  if (enter == not_yet) return contact_from_inside(box, brush);
  return Contact{std::max(0.0, enter), copy_of(normal)};
}

// The fraction of its motion after which a box that starts inside is clear.
double exit_fraction(const MovingBox& box, const Brush& brush);

}  // namespace reprise

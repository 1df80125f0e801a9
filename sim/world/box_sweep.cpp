#include "sim/world/box_sweep.hpp"

#include <algorithm>
#include <limits>

#include "sim/world/advance.hpp"

namespace reprise {
namespace {

// One plane, as a moving box sees it.
struct Side {
  Vec3 normal;
  double gap;     // At the start; negative behind the plane.
  double change;  // Of the gap, over the whole motion.
};

double skin_toward(const MovingBox& box, const Vec3& normal) {
  return box.skin * (std::abs(normal.x()) + std::abs(normal.z()));
}

// Visits sides for as long as `visit` returns true.
[[gnu::always_inline]] inline bool all_sides(const MovingBox& box, const Brush& brush, auto visit) {
  const Vec3 above = box.centre - (brush.bounds.high + box.half);
  const Vec3 below = (brush.bounds.low - box.half) - box.centre;
  const Vec3& motion = box.motion;
  if (!visit(Side{{0, 1, 0}, above.y(), motion.y()})) return false;
  for (const auto& [normal, offset] : brush.planes) {
    const double gap = normal.dot(box.centre) - (offset + normal.cwiseAbs().dot(box.half));
    if (!visit(Side{normal, gap, normal.dot(motion)})) return false;
  }
  return visit(Side{{1, 0, 0}, above.x(), motion.x()}) &&
         visit(Side{{-1, 0, 0}, below.x(), -motion.x()}) &&
         visit(Side{{0, 0, 1}, above.z(), motion.z()}) &&
         visit(Side{{0, 0, -1}, below.z(), -motion.z()}) &&
         visit(Side{{0, -1, 0}, below.y(), -motion.y()});
}

Contact contact_from_inside(const MovingBox& box, const Brush& brush) {
  Side nearest = {upward(1), std::numeric_limits<double>::lowest(), 0};
  all_sides(box, brush, [&](const Side& side) {
    if (side.gap > nearest.gap) nearest = side;
    return true;
  });
  return {0, nearest.normal, true};
}

Separation separation_from_ball(const Vec3& centre, const Vec3& half, const Bounds& ball) {
  const Vec3 offset = centre - (ball.low + ball.high) / 2;
  return separation_along(offset - offset.cwiseMax(-half).cwiseMin(half),
                          (ball.high.x() - ball.low.x()) / 2);
}

std::optional<Contact> sweep_at_ball(const MovingBox& box, const Bounds& ball) {
  const Separation start = separation_from_ball(box.centre, box.half, ball);
  if (start.gap < -touch_depth) return Contact{0, start.normal, true};
  return advance(box.centre, box.motion, [&](const Vec3& centre) {
    const auto [normal, gap] = separation_from_ball(centre, box.half, ball);
    return Separation{normal, std::max(0.0, gap - skin_toward(box, normal))};
  });
}

}  // namespace

std::optional<Contact> sweep(const MovingBox& box, const Brush& brush) {
  if (brush.is_ball) return sweep_at_ball(box, brush.bounds);
  constexpr double not_yet = std::numeric_limits<double>::lowest();
  double enter = not_yet;
  double leave = 1;
  Vec3 normal = Vec3::Zero();
  const bool meets = all_sides(box, brush, [&](const Side& side) {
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
  return Contact{std::max(0.0, enter), normal};
}

double exit_fraction(const MovingBox& box, const Brush& brush) {
  double leave = std::numeric_limits<double>::max();
  all_sides(box, brush, [&](const Side& side) {
    if (side.change > least_approach) leave = std::min(leave, -side.gap / side.change);
    return true;
  });
  if (!brush.is_ball) return leave;
  // From the edge of its bounds, back to the ball.
  const MovingBox back = {box.centre + box.motion * leave, box.half, box.motion * -leave};
  const auto contact = sweep_at_ball(back, brush.bounds);
  return contact ? leave * (1 - contact->fraction) : leave;
}

}  // namespace reprise

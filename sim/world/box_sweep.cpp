#include "sim/world/box_sweep.hpp"

#include <algorithm>
#include <limits>

#include "sim/world/advance.hpp"

namespace reprise {
namespace {

Separation separation_from_ball(const Vec3& centre, const Vec3& half, const Bounds& ball) {
  const Vec3 offset = centre - (ball.low + ball.high) / 2;
  return separation_along(offset - offset.cwiseMax(-half).cwiseMin(half),
                          (ball.high.x() - ball.low.x()) / 2);
}

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): see the declaration.
Contact contact_from_inside(MovingBox box, const Brush& brush) {
  Side nearest = {upward(1), std::numeric_limits<double>::lowest(), 0};
  all_sides(box, brush, [&](const Side& side) {
    if (side.gap > nearest.gap) nearest = side;
    return true;
  });
  return {0, nearest.normal, true};
}

[[gnu::flatten]] std::optional<Contact> sweep_at_ball(MovingBox box, const Bounds& ball) {
  const Separation start = separation_from_ball(box.centre, box.half, ball);
  if (start.gap < -touch_depth) return Contact{0, start.normal, true};
  return advance(box.centre, box.motion, [&](const Vec3& centre) {
    const auto [normal, gap] = separation_from_ball(centre, box.half, ball);
    return Separation{normal, std::max(0.0, gap - skin_toward(box, normal))};
  });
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

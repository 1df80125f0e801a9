#include "sim/world/ball_sweep.hpp"

#include <algorithm>

#include "sim/world/advance.hpp"

namespace reprise {
namespace {

// From the nearest point of the triangle to `point`.
Vec3 offset_from_triangle(const Triangle& corners, const Vec3& point) {
  const Vec3 normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
  Vec3 shortest = point - corners[0];
  bool over_face = true;
  for (int i = 0; i < 3; ++i) {
    const Vec3 edge = corners[(i + 1) % 3] - corners[i];
    const Vec3 offset = point - corners[i];
    if (edge.cross(offset).dot(normal) > 0) continue;
    over_face = false;
    const double along = edge.dot(offset);
    const double share = along > 0 ? std::min(1.0, along / edge.squaredNorm()) : 0;
    const Vec3 from_edge = offset - edge * share;
    if (from_edge.squaredNorm() < shortest.squaredNorm()) shortest = from_edge;
  }
  return over_face ? Vec3(normal * (normal.dot(shortest) / normal.squaredNorm())) : shortest;
}

// The same for a block, a cylinder or a ball.
Vec3 offset_from_plain(const Solid& solid, const Vec3& point) {
  const Vec3 local = solid.along_axes(point - solid.centre);
  Vec3 nearest = local.cwiseMax(-solid.scale).cwiseMin(solid.scale);
  if (solid.form == Form::ball) nearest = clamp_length(local, solid.scale.x());
  if (solid.form == Form::cylinder) {
    nearest.tail<2>() = clamp_length({0, local.y(), local.z()}, solid.scale.y()).tail<2>();
  }
  return solid.axes * (local - nearest);
}

std::optional<Contact> sweep_at_triangle(const MovingBall& ball, const Triangle& corners) {
  return advance(ball.centre, ball.motion, [&](const Vec3& centre) {
    return separation_along(offset_from_triangle(corners, centre), ball.radius);
  });
}

std::optional<Contact> sweep_at_faces(const MovingBall& ball, const Solid& solid) {
  const auto corner = [&](std::uint32_t i) { return solid.to_world(solid.mesh->vertices[i]); };
  std::optional<Contact> first;
  for (const auto& [a, b, c] : solid.mesh->triangles) {
    const auto contact = sweep_at_triangle(ball, {corner(a), corner(b), corner(c)});
    if (contact && (!first || contact->fraction < first->fraction)) first = contact;
  }
  return first;
}

}  // namespace

std::optional<Contact> sweep(const MovingBall& ball, const Solid& solid, const Brush& brush) {
  // With less, the normal at the point of contact would be lost to rounding.
  constexpr double least_radius = 1e-5;
  const MovingBall sized = {ball.centre, std::max(ball.radius, least_radius), ball.motion};
  if (solid.form == Form::triangle) return sweep_at_triangle(sized, solid.corners());
  if (solid.form == Form::block || solid.mesh == nullptr) {
    return advance(ball.centre, ball.motion, [&](const Vec3& centre) {
      return separation_along(offset_from_plain(solid, centre), sized.radius);
    });
  }
  if (auto buried = sweep(MovingBox{ball.centre}, brush)) return buried;
  if (!sweep(MovingBox{ball.centre, Vec3::Constant(sized.radius), ball.motion}, brush)) return {};
  return sweep_at_faces(sized, solid);
}

}  // namespace reprise

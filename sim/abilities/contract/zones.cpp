#include "sim/abilities/contract/zones.hpp"

#include <algorithm>
#include <array>

#include "sim/core/trig.hpp"

namespace reprise {
namespace {

struct Limb {
  double x, y;  // Of its centre, from the root.
  double half_width, half_height;
};

constexpr double limb_half_depth = 0.5;
constexpr std::array<Limb, body_boxes> limbs = {{
    {0, 0, 1, 1},        // root
    {0, 0, 1, 1},        // torso
    {0, 1.5, 1, 0.5},    // head
    {-1.5, 0, 0.5, 1},   // arms
    {1.5, 0, 0.5, 1},    //
    {-0.5, -2, 0.5, 1},  // legs
    {0.5, -2, 0.5, 1},   //
}};

Vec3 seen_from(const Body& body, const Vec3& point) {
  return yaw_rotation(-body.yaw) * (point - body.position);
}

}  // namespace

int body_boxes_in(const Box& zone, const Body& body) {
  const Vec3 half = zone.size / 2;
  const Vec3 centre = seen_from(body, zone.centre);
  const SinCos turn = sin_cos_degrees(zone.yaw - body.yaw);
  const double sin = std::abs(turn.sin);
  const double cos = std::abs(turn.cos);

  // Two upright boxes overlap unless one of their five axes separates them.
  return static_cast<int>(std::ranges::count_if(limbs, [&](const Limb& limb) {
    const Vec3 gap = centre - Vec3(limb.x, limb.y, 0);
    const double across = gap.x() * turn.cos - gap.z() * turn.sin;
    const double along = gap.x() * turn.sin + gap.z() * turn.cos;
    return std::abs(gap.y()) < half.y() + limb.half_height &&
           std::abs(gap.x()) < limb.half_width + half.x() * cos + half.z() * sin &&
           std::abs(gap.z()) < limb_half_depth + half.x() * sin + half.z() * cos &&
           std::abs(across) < half.x() + limb.half_width * cos + limb_half_depth * sin &&
           std::abs(along) < half.z() + limb.half_width * sin + limb_half_depth * cos;
  }));
}

int body_boxes_in(const Sphere& zone, const Body& body) {
  const Vec3 centre = seen_from(body, zone.centre);
  return static_cast<int>(std::ranges::count_if(limbs, [&](const Limb& limb) {
    const Vec3 half(limb.half_width, limb.half_height, limb_half_depth);
    const Vec3 outside = ((centre - Vec3(limb.x, limb.y, 0)).cwiseAbs() - half).cwiseMax(0.0);
    return outside.squaredNorm() < zone.radius * zone.radius;
  }));
}

}  // namespace reprise

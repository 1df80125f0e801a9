#include "sim/world/ray.hpp"

#include <algorithm>

namespace reprise {
namespace {

// A ray that starts nearer than this starts on the surface, as one cast from an earlier hit does.
constexpr double on_surface = 1e-9;  // studs

// The stretch of a ray that lies within all that it has been clipped to, in a solid's own frame.
class Stretch {
 public:
  Stretch(const Solid& solid, const Ray& ray)
      : origin_(solid.along_axes(ray.origin - solid.centre)),
        heading_(solid.along_axes(ray.heading)) {}

  void clip_to_slab(int axis, double half) {
    const double speed = heading_[axis];
    if (speed == 0) {
      if (std::abs(origin_[axis]) > half) leave_ = -no_hit;
      return;
    }
    const double near_side = std::copysign(half, -speed);
    enter_at((near_side - origin_[axis]) / speed, Vec3::Unit(axis) * near_side);
    leave_ = std::min(leave_, (-near_side - origin_[axis]) / speed);
  }

  // The plane goes through the solid's centre.
  void clip_to_plane(const Vec3& normal) {
    const double height = normal.dot(origin_);
    const double climb = normal.dot(heading_);
    if (climb < 0) enter_at(height / -climb, normal);
    if (climb > 0) leave_ = std::min(leave_, height / -climb);
    if (climb == 0 && height > 0) leave_ = -no_hit;
  }

  // `axes` is 1 on those that the surface curves around, and 0 on a cylinder's own.
  void clip_to_round(const Vec3& axes, double radius) {
    const Vec3 origin = origin_.cwiseProduct(axes);
    const Vec3 heading = heading_.cwiseProduct(axes);
    const double squared_speed = heading.squaredNorm();
    const bool along_axis = squared_speed < 1e-30;
    const double nearest = along_axis ? 0 : -origin.dot(heading) / squared_speed;
    const double spare = radius * radius - (origin + heading * nearest).squaredNorm();
    if (spare < 0) leave_ = -no_hit;
    if (spare < 0 || along_axis) return;
    const double half_chord = std::sqrt(spare / squared_speed);
    enter_at(nearest - half_chord, origin + heading * (nearest - half_chord));
    leave_ = std::min(leave_, nearest + half_chord);
  }

  Entry entry(const Solid& solid) const {
    if (enter_ <= on_surface || enter_ > leave_) return {};
    return {enter_, solid.axes * normal_};
  }

 private:
  void enter_at(double distance, const Vec3& normal) {
    if (distance <= enter_) return;
    enter_ = distance;
    normal_ = normal;
  }

  Vec3 origin_;
  Vec3 heading_;
  Vec3 normal_ = Vec3::Zero();
  double enter_ = 0;
  double leave_ = no_hit;
};

// The corners are relative to the ray's origin. Two triangles get exactly opposite numbers for the
// edge they share, so no ray slips between them.
Entry entry_into_triangle(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& heading) {
  const double u = heading.dot(a.cross(b));
  const double v = heading.dot(b.cross(c));
  const double w = heading.dot(c.cross(a));
  if (std::min(std::min(u, v), w) < 0 && std::max(std::max(u, v), w) > 0) return {};
  const Vec3 normal = (b - a).cross(c - a);
  const double climb = normal.dot(heading);
  if (climb == 0 || u + v + w == 0) return {};
  const double distance = normal.dot(a) / climb;
  return distance > on_surface ? Entry{distance, normal} : Entry{};
}

// By its triangles, because some stored hulls are flat or not quite convex.
Entry entry_into_hull(const Solid& solid, const Ray& ray) {
  const Vec3 origin = solid.along_axes(ray.origin - solid.centre).cwiseQuotient(solid.scale);
  const Vec3 heading = solid.along_axes(ray.heading).cwiseQuotient(solid.scale);
  const std::vector<Vec3>& vertices = solid.mesh->vertices;
  Entry first = {no_hit, Vec3::Zero()};
  for (const auto& [a, b, c] : solid.mesh->triangles) {
    const Entry entry = entry_into_triangle(vertices[a] - origin, vertices[b] - origin,
                                            vertices[c] - origin, heading);
    if (entry.distance < first.distance && entry.normal.dot(heading) < 0) first = entry;
  }
  return {first.distance, solid.axes * first.normal.cwiseQuotient(solid.scale)};
}

}  // namespace

Entry entry_into(const Solid& solid, const Ray& ray) {
  if (solid.form == Form::hull) return entry_into_hull(solid, ray);
  if (solid.form == Form::triangle) {
    const Mat3& corners = solid.axes;
    Entry entry = entry_into_triangle(corners.col(0) - ray.origin, corners.col(1) - ray.origin,
                                      corners.col(2) - ray.origin, ray.heading);
    if (entry.distance != no_hit && entry.normal.dot(ray.heading) > 0) entry.normal *= -1;
    return entry;
  }
  const Vec3& half = solid.scale;
  Stretch stretch(solid, ray);
  if (solid.form == Form::ball) {
    stretch.clip_to_round({1, 1, 1}, half.x());
  } else if (solid.form == Form::cylinder) {
    stretch.clip_to_slab(0, half.x());
    stretch.clip_to_round({0, 1, 1}, half.y());
  } else {
    stretch.clip_to_slab(1, half.y());
    stretch.clip_to_slab(0, half.x());
    stretch.clip_to_slab(2, half.z());
  }
  if (solid.form == Form::wedge) stretch.clip_to_plane({0, half.z(), -half.y()});
  if (solid.form == Form::corner_wedge) {
    stretch.clip_to_plane({-half.y(), half.x(), 0});
    stretch.clip_to_plane({0, half.z(), half.y()});
  }
  return stretch.entry(solid);
}

}  // namespace reprise

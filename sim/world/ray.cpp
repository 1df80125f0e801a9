#include "sim/world/ray.hpp"

#include <tuple>

#include "sim/world/tree_walk.hpp"

namespace reprise {

[[gnu::flatten, gnu::noinline]] Entry entry_into_round(const Solid& solid, const Ray& ray) {
  constexpr double least_speed = 1e-100;  // Stands in for none.
  const Vec3 origin = solid.along_axes(ray.origin - solid.centre);
  const Vec3 heading = solid.along_axes(ray.heading);
  const Vec3 curved = {solid.form == Form::ball ? 1.0 : 0.0, 1, 1};
  const Vec3 from = origin.cwiseProduct(curved);
  const Vec3 along = heading.cwiseProduct(curved);
  const double per_squared_speed = 1 / (along.squaredNorm() + least_speed);
  const double nearest = -from.dot(along) * per_squared_speed;
  const double radius = solid.scale.y();
  const double spare = radius * radius - (from + along * nearest).squaredNorm();
  if (spare < 0) return {};
  const double half_chord = std::sqrt(spare * per_squared_speed);
  // The flat ends. A ball lies between its own.
  const double end = std::copysign(solid.scale.x(), heading.x());
  const double per_stud = 1 / (heading.x() + std::copysign(least_speed, heading.x()));
  const double first_end = (-end - origin.x()) * per_stud;
  const Stretch stretch = {std::max(nearest - half_chord, first_end),
                           std::min(nearest + half_chord, (end - origin.x()) * per_stud)};
  if (stretch.entry() == no_hit) return {};
  if (stretch.enter == first_end) return {first_end, solid.axes.col(0) * std::copysign(1.0, -end)};
  return {stretch.enter, solid.axes * (from + along * stretch.enter) / radius};
}

[[gnu::noinline]] Entry entry_into_faces(Simd simd, const Solid& hull, const Tree& triangles,
                                         const Ray& ray) {
  return run_with(simd, [&](auto tag) -> Entry {
    const Vec3 heading = hull.along_axes(ray.heading).cwiseQuotient(hull.scale);
    const double stretch = heading.norm();
    const Ray local = {hull.along_axes(ray.origin - hull.centre).cwiseQuotient(hull.scale),
                       heading / stretch};
    Entry first;
    std::int32_t first_triangle = -1;
    const auto offer = [&](std::int32_t triangle) {
      const Triangle corners = corners_of(*hull.mesh, triangle);
      const double distance = entry_into_triangle(rows_of(corners), local);
      if (std::tie(distance, triangle) >= std::tie(first.distance, first_triangle)) return;
      const Vec3 normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
      if (normal.dot(heading) >= 0) return;
      first = {distance, normal};
      first_triangle = triangle;
    };
    visit_all(tag, triangles,
              path_through_tree(local.origin, Vec3::Zero(), heading * longest_ray, every_filter),
              offer);
    if (first.distance == no_hit) return {};
    return {first.distance / stretch,
            (hull.axes * first.normal.cwiseQuotient(hull.scale)).normalized()};
  });
}

}  // namespace reprise

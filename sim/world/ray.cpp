#include "sim/world/ray.hpp"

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

[[gnu::flatten, gnu::noinline]] Entry entry_into_faces(const Solid& hull, const Ray& ray) {
  const Vec3 heading = hull.along_axes(ray.heading).cwiseQuotient(hull.scale);
  const double stretch = heading.norm();
  const Ray local = {hull.along_axes(ray.origin - hull.centre).cwiseQuotient(hull.scale),
                     heading / stretch};
  const std::vector<Vec3>& vertices = hull.mesh->vertices;
  Entry first;
  for (const auto& [a, b, c] : hull.mesh->triangles) {
    const double distance =
        entry_into_triangle(rows_of({vertices[a], vertices[b], vertices[c]}), local);
    if (distance >= first.distance) continue;
    const Vec3 normal = (vertices[b] - vertices[a]).cross(vertices[c] - vertices[a]);
    if (normal.dot(heading) < 0) first = {distance, normal};
  }
  if (first.distance == no_hit) return {};
  return {first.distance / stretch,
          (hull.axes * first.normal.cwiseQuotient(hull.scale)).normalized()};
}

}  // namespace reprise

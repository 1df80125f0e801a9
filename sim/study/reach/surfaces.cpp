#include "sim/study/reach/surfaces.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "sim/game/spawn/footing.hpp"

namespace reprise::study {
namespace {

constexpr double patch_height = 8;
constexpr double strides_in_a_patch = 8;
constexpr int most_rays_across_a_part = 5;
constexpr std::size_t most_points_on_a_surface = 25;

bool is_landscape(const Part& part) {
  return part.shape == Shape::terrain || part.shape == Shape::mesh;
}

// Every storey of the part under one point.
void look_down(const World& world, PartId id, Vec3 from, double bottom,
               std::map<SurfaceKey, Surface>& surfaces) {
  constexpr int most_storeys = 16;
  for (int storey = 0; storey < most_storeys && from.y() > bottom; ++storey) {
    const auto hit = world.raycast(from, upward(bottom - from.y()), Filter::collidable);
    if (!hit) return;
    from = hit->position - upward(0.05);
    if (hit->part != id) continue;
    if (const Footing footing = stand_on(world, *hit); footing.safe()) {
      surfaces[surface_at(world, id, footing.root)].points.push_back(footing.root);
    }
    if (!is_landscape(world.part(id))) return;
  }
}

void sample_part(const World& world, PartId id, std::map<SurfaceKey, Surface>& surfaces) {
  const Part& part = world.part(id);
  const Bounds bounds = world.bounds(id);
  const Vec3 size = bounds.high - bounds.low;
  const Vec3 body = 2 * body_half_size();
  if (!part.can_collide || part.kills || size.x() * size.z() < body.x() * body.z()) return;

  // An odd number, so that one goes through the middle.
  const auto rays_along = [&](double length) {
    const int rays = static_cast<int>(length / stride_on(world, id)) | 1;
    return is_landscape(part) ? rays : std::min(rays, most_rays_across_a_part);
  };
  const int columns = rays_along(size.x());
  const int rows = rays_along(size.z());
  for (int column = 0; column < columns; ++column) {
    for (int row = 0; row < rows; ++row) {
      const Vec3 from(bounds.low.x() + size.x() * (column + 0.5) / columns, bounds.high.y() + 0.1,
                      bounds.low.z() + size.z() * (row + 0.5) / rows);
      look_down(world, id, from, bounds.low.y() - 0.1, surfaces);
    }
  }
}

}  // namespace

double stride_on(const World& world, PartId part) {
  const auto stride_across = [](const Vec3& size, double strides) {
    return std::max(finest_stride, std::sqrt(size.x() * size.z()) / strides);
  };
  // A mesh's bounds take a pass over all its triangles, and this is asked at every spot.
  if (is_landscape(world.part(part))) return stride_across(world.part(part).size, 96);
  const Bounds bounds = world.bounds(part);
  return stride_across(bounds.high - bounds.low, 32);
}

SurfaceKey surface_at(const World& world, PartId part, const Vec3& root) {
  if (!is_landscape(world.part(part))) return {part};
  const double width = strides_in_a_patch * stride_on(world, part);
  const auto cell = [](double at, double size) { return static_cast<int>(std::floor(at / size)); };
  return {part, {cell(root.x(), width), cell(root.y(), patch_height), cell(root.z(), width)}};
}

std::string position_text(const Vec3& at) {
  const auto whole = [](double number) { return std::lround(number); };
  return fmt::format("[{}, {}, {}]", whole(at.x()), whole(at.y() - root_above_feet), whole(at.z()));
}

std::string surface_name(const World& world, const SurfaceKey& key, const Vec3& root) {
  const Part& part = world.part(key.part);
  if (!is_landscape(part)) return part.path;
  return fmt::format("{} near {}", part.path, position_text(root));
}

std::vector<Surface> find_surfaces(const World& world) {
  std::map<SurfaceKey, Surface> found;
  for (std::size_t part = 0; part < world.map().parts.size(); ++part) {
    sample_part(world, static_cast<PartId>(part), found);
  }
  std::vector<Surface> surfaces;
  for (const auto& [key, all] : found) {
    Surface& surface = surfaces.emplace_back(Surface{key});
    const std::size_t stride = (all.points.size() - 1) / most_points_on_a_surface + 1;
    for (std::size_t i = 0; i < all.points.size(); i += stride) {
      surface.points.push_back(all.points[i]);
    }
    surface.centre = surface.points[surface.points.size() / 2];
    for (const Vec3& point : surface.points) {
      surface.radius = std::max(surface.radius, (point - surface.centre).norm());
    }
  }
  return surfaces;
}

}  // namespace reprise::study

#include <tuple>

#include "sim/world/index.hpp"
#include "sim/world/ray.hpp"
#include "sim/world/tree_walk.hpp"

namespace reprise {
namespace {

// Rounding may put where a ray leaves a flat hull before where it enters.
constexpr double flat_hull_allowance = 1e-4;  // studs

// A ray that starts in any hull of a part passes them all.
[[gnu::noinline]] bool starts_in_part_of(std::int32_t hull, const Index& index, const Ray& ray) {
  const auto solids = index.solids();
  bool holds = false;
  visit_box(SimdTag<Simd::portable>(), index.tree(), {ray.origin, ray.origin}, every_filter,
            [&](std::int32_t i) {
              holds |= solids[i].part == solids[hull].part && solids[i].form == Form::hull &&
                       stretch_in(index.planes_of(i).faces, ray).holds_origin();
            });
  return holds;
}

// The nearest of the solids offered, whatever their order.
class NearestSolid {
 public:
  NearestSolid(const Index& index, const Ray& ray, double range)
      : index_(index), ray_(ray), distance_(range) {}

  void offer(std::int32_t solid) {
    const double distance = entry_into(solid);
    if (distance == distance_ && !wins_tie(solid)) [[unlikely]]
      return;
    nearest_ += (solid - nearest_) * (distance <= distance_);
    distance_ = std::min(distance_, distance);
  }

  double distance() const { return distance_; }

  // Whether a hull that was offered before the ray was known to start in one may have won unduly.
  bool needs_second_look() const {
    return starts_in_hull_ && nearest_ != none && starts_in_part_of(nearest_, index_, ray_);
  }

  void start_over(double range) {
    nearest_ = none;
    distance_ = range;
    second_look_ = true;
    starts_in_hull_ = false;
  }

  std::optional<Hit> hit() const {
    if (nearest_ == none) return std::nullopt;
    return Hit{index_.solids()[nearest_].part, distance_,
               without_negative_zero(ray_.origin + ray_.heading * distance_),
               without_negative_zero(normal())};
  }

 private:
  static constexpr std::int32_t none = -1;

  bool wins_tie(std::int32_t solid) const {
    const auto solids = index_.solids();
    return nearest_ == none ||
           std::tie(solids[solid].part, solid) < std::tie(solids[nearest_].part, nearest_);
  }

  double entry_into(std::int32_t number) {
    if (number < std::ssize(index_.slabs()))
      return Crossings(index_.slabs()[number], ray_).in_all().entry();
    const Solid& solid = index_.solids()[number];
    if (solid.form == Form::triangle) return entry_into_triangle(solid.axes, ray_);
    if (solid.mesh == nullptr) return entry_into_round(solid, ray_).distance;
    if (second_look_ && starts_in_part_of(number, index_, ray_)) return no_hit;
    const Index::Planes& planes = index_.planes_of(number);
    const Stretch stretch = stretch_in(planes.faces, ray_);
    starts_in_hull_ |= !second_look_ && stretch.holds_origin();
    if (!planes.triangles) return stretch.entry();
    const bool may_enter =
        stretch.leave > 0 && stretch.enter <= stretch.leave + flat_hull_allowance;
    return may_enter ? entry_into_faces(index_.simd(), solid, *planes.triangles, ray_).distance
                     : no_hit;
  }

  Vec3 normal() const {
    if (nearest_ < std::ssize(index_.slabs()))
      return normal_at(index_.slabs().subspan(nearest_, 1), ray_, distance_);
    const Solid& solid = index_.solids()[nearest_];
    if (solid.form == Form::triangle) return normal_of_triangle(solid.corners(), ray_.heading);
    if (solid.mesh == nullptr) return entry_into_round(solid, ray_).normal;
    const Index::Planes& planes = index_.planes_of(nearest_);
    if (!planes.triangles) return normal_at(planes.faces, ray_, distance_);
    return entry_into_faces(index_.simd(), solid, *planes.triangles, ray_).normal;
  }

  const Index& index_;
  const Ray& ray_;
  double distance_;
  std::int32_t nearest_ = none;
  bool starts_in_hull_ = false;
  bool second_look_ = false;
};

[[gnu::noinline]] std::optional<Hit> nearer_on_terrain(const Index& index, const Ray& ray,
                                                       double range,
                                                       const std::optional<Hit>& hit) {
  const double reach = hit ? std::min(range, hit->distance + 1) : range;
  std::optional<Hit> ground = index.map().terrain->raycast(ray.origin, ray.heading * reach);
  if (!ground) return hit;
  ground->part = index.terrain_part();
  return hit && std::tie(hit->distance, hit->part) < std::tie(ground->distance, ground->part)
             ? hit
             : ground;
}

// `search` offers it the solids along the ray.
std::optional<Hit> nearest_hit(const Index& index, const Ray& ray, double range, Filter filter,
                               auto search) {
  NearestSolid nearest(index, ray, range);
  while (true) {
    search(nearest);
    if (!nearest.needs_second_look()) break;
    nearest.start_over(range);
  }
  if (index.terrain(bit_of(filter)) != nullptr)
    return nearer_on_terrain(index, ray, range, nearest.hit());
  return nearest.hit();
}

std::optional<Hit> cast_through_tree(auto simd, const Index& index, const Vec3& origin,
                                     const Vec3& direction, Filter filter) {
  const double length = direction.norm();
  if (!(length > 0)) return std::nullopt;
  const Ray ray = {origin, direction / length};
  const double range = std::min(length, longest_ray);
  const double per_stud = 1 / range;
  TreePath path = path_through_tree(origin, Vec3::Zero(), direction, bit_of(filter));
  if (length > longest_ray) [[unlikely]] {
    path = path_through_tree(origin, Vec3::Zero(), ray.heading * range, bit_of(filter));
  }
  return nearest_hit(index, ray, range, filter, [&](NearestSolid& nearest) {
    visit_path(simd, index.tree(), path, range, [&](std::int32_t solid) {
      nearest.offer(solid);
      return nearest.distance() * per_stud;
    });
  });
}

std::optional<Hit> cast_down(const Index& index, const Columns::Cell& cell, const Vec3& origin,
                             double length, Filter filter) {
  const Ray ray = {origin, upward(-1)};
  const double range = std::min(length, longest_ray);
  return nearest_hit(index, ray, range, filter, [&](NearestSolid& nearest) {
    index.columns().visit_below(cell, origin, range, filter, [&](std::int32_t solid) {
      nearest.offer(solid);
      return nearest.distance();
    });
  });
}

}  // namespace

std::optional<Hit> raycast(const Index& index, const Vec3& origin, const Vec3& direction,
                           Filter filter) {
  const bool is_down = direction.x() == 0 && direction.z() == 0 && direction.y() < 0;
  if (const Columns::Cell* cell = is_down ? index.columns().cell_at(origin) : nullptr) {
    return run_with(index.simd(),
                    [&](auto) { return cast_down(index, *cell, origin, -direction.y(), filter); });
  }
  return run_with(index.simd(), [&](auto simd) {
    return cast_through_tree(simd, index, origin, direction, filter);
  });
}

}  // namespace reprise

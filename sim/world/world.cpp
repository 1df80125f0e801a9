#include "sim/world/world.hpp"

#include <tuple>
#include <utility>

#include "sim/world/ball_sweep.hpp"
#include "sim/world/index.hpp"
#include "sim/world/ray.hpp"

namespace reprise {
namespace {

constexpr double longest_ray = 15'000;  // studs

// The earliest of the contacts offered, whatever their order.
class FirstContact {
 public:
  void offer(const std::optional<Contact>& contact, PartId part, std::int32_t solid) {
    if (!contact) return;
    if (first_ &&
        std::tie(contact->fraction, part, solid) >= std::tie(first_->fraction, part_, solid_))
      return;
    first_ = contact;
    part_ = part;
    solid_ = solid;
  }

  double fraction() const { return first_ ? first_->fraction : 1; }

  std::optional<Hit> hit(const Vec3& start, const Vec3& motion) const {
    if (!first_) return std::nullopt;
    return Hit{part_, motion.norm() * fraction(),
               without_negative_zero(start + motion * fraction()), first_->normal};
  }

 private:
  std::optional<Contact> first_;
  PartId part_ = PartId::none;
  std::int32_t solid_ = 0;
};

// A stretch at a time, since the bounds of a long slanting path hold far more than the path meets.
void sweep_terrain(const Index& index, const Terrain& terrain, const MovingBox& box, auto meet,
                   FirstContact& first) {
  constexpr double stretch = 8;  // studs
  if (terrain.contains(box.centre))
    first.offer(Contact{0, upward(1), true}, index.terrain_part(), 0);
  const double count = std::floor(box.motion.norm() / stretch) + 1;
  std::vector<TerrainTriangle> triangles;
  std::vector<Plane> planes;
  for (int i = 0; i < count && i / count <= first.fraction(); ++i) {
    const Bounds path = bounds_between(box.centre + box.motion * (i / count),
                                       box.centre + box.motion * ((i + 1) / count));
    triangles.clear();
    terrain.triangles_touching(grown(path, box.half), triangles);
    for (const TerrainTriangle& triangle : triangles) {
      const Solid solid = index.solid_of(triangle);
      planes.clear();
      append_planes(solid, planes);
      first.offer(meet(solid, Brush{bounds_of(solid), planes}), solid.part, 0);
    }
  }
}

// `box` holds the shape that `meet` tests.
std::optional<Hit> sweep_world(const Index& index, const MovingBox& box, Filter filter, auto meet) {
  FirstContact first;
  index.tree().visit_path(box.centre, box.half, box.motion, bit_of(filter), [&](std::int32_t i) {
    const Solid& solid = index.solids()[i];
    first.offer(meet(solid, index.brush(i)), solid.part, i);
    return first.fraction();
  });
  if (const Terrain* terrain = index.terrain(bit_of(filter))) {
    sweep_terrain(index, *terrain, box, meet, first);
  }
  return first.hit(box.centre, box.motion);
}

// Whether a point is in or on any hull of a part.
bool union_holds(const Index& index, PartId part, const Vec3& point) {
  const MovingBox speck = {point, Vec3::Constant(2 * touch_depth)};
  bool holds = false;
  index.tree().visit_box({point, point}, every_filter, [&](std::int32_t i) {
    holds = holds || (index.solids()[i].part == part && sweep(speck, index.brush(i)));
  });
  return holds;
}

std::optional<Hit> cast_at_solids(const Index& index, const Ray& ray, double range, Filter filter) {
  Entry first = {range, Vec3::Zero()};
  auto nearest = static_cast<std::int32_t>(index.solids().size());
  const double per_stud = 1 / range;
  const auto test = [&](std::int32_t i) {
    const Solid& solid = index.solids()[i];
    const Entry entry = entry_into(solid, ray);
    if (std::tie(entry.distance, i) < std::tie(first.distance, nearest) &&
        !(solid.form == Form::hull && union_holds(index, solid.part, ray.origin))) {
      first = entry;
      nearest = i;
    }
    return first.distance * per_stud;
  };
  index.tree().visit_path(ray.origin, Vec3::Zero(), ray.heading * range, bit_of(filter), test);
  if (std::cmp_equal(nearest, index.solids().size())) return std::nullopt;
  return Hit{index.solids()[nearest].part, first.distance,
             without_negative_zero(ray.origin + ray.heading * first.distance),
             without_negative_zero(first.normal.normalized())};
}

}  // namespace

World::World(Map map)
    : map_(std::make_shared<Map>(std::move(map))), index_(std::make_shared<Index>(map_)) {}

Bounds World::bounds() const { return index_->bounds(); }

Bounds World::bounds(PartId id) const { return index_->bounds(id); }

std::optional<Hit> World::raycast(const Vec3& origin, const Vec3& direction, Filter filter) const {
  const double length = direction.norm();
  if (!(length > 0)) return std::nullopt;
  const Ray ray = {origin, direction / length};
  const double range = std::min(length, longest_ray);
  std::optional<Hit> hit = cast_at_solids(*index_, ray, range, filter);
  const Terrain* terrain = index_->terrain(bit_of(filter));
  if (terrain == nullptr) return hit;
  auto ground =
      terrain->raycast(origin, ray.heading * (hit ? std::min(range, hit->distance + 1) : range));
  if (!ground) return hit;
  ground->part = index_->terrain_part();
  const bool part_first =
      hit && std::tie(hit->distance, hit->part) < std::tie(ground->distance, ground->part);
  return part_first ? hit : ground;
}

std::optional<Hit> World::sweep_box(const Vec3& centre, const Vec3& half_size, const Vec3& motion,
                                    Filter filter) const {
  const MovingBox box = {centre, half_size, motion};
  return sweep_world(*index_, box, filter,
                     [&](const Solid&, const Brush& brush) { return sweep(box, brush); });
}

std::optional<Hit> World::sweep_ball(const Vec3& centre, double radius, const Vec3& motion,
                                     Filter filter) const {
  const MovingBall ball = {centre, radius, motion};
  return sweep_world(
      *index_, {centre, Vec3::Constant(radius), motion}, filter,
      [&](const Solid& solid, const Brush& brush) { return sweep(ball, solid, brush); });
}

PartId World::overlap_box(const Vec3& centre, const Vec3& half_size, Filter filter) const {
  const auto hit = sweep_box(centre, half_size, Vec3::Zero(), filter);
  return hit ? hit->part : PartId::none;
}

}  // namespace reprise

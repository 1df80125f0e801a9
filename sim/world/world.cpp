#include "sim/world/world.hpp"

#include <functional>
#include <tuple>

#include "sim/world/ball_sweep.hpp"
#include "sim/world/index.hpp"
#include "sim/world/tree_walk.hpp"

namespace reprise {
namespace {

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

[[gnu::flatten]] std::optional<Contact> sweep_inline(const MovingBox& box, const Brush& brush) {
  return sweep(box, brush);
}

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

void visit_solids_along(const Index& index, const MovingBox& box, Filter filter,
                        const std::function<double(std::int32_t)>& visit) {
  run_with(index.simd(), [&](auto simd) {
    visit_path(simd, index.tree(),
               path_through_tree(box.centre, box.half, box.motion, bit_of(filter)),
               box.motion.norm(), std::cref(visit));
  });
}

// `box` holds the shape that `meet` tests.
std::optional<Hit> sweep_world(const Index& index, const MovingBox& box, Filter filter, auto meet) {
  FirstContact first;
  const auto test = [&](std::int32_t i) {
    const Solid& solid = index.solids()[i];
    first.offer(meet(solid, index.brush(i)), solid.part, i);
    return first.fraction();
  };
  visit_solids_along(index, box, filter, std::cref(test));
  if (const Terrain* terrain = index.terrain(bit_of(filter))) {
    sweep_terrain(index, *terrain, box, meet, first);
  }
  return first.hit(box.centre, box.motion);
}

}  // namespace

World::World(Map map)
    : map_(std::make_shared<Map>(std::move(map))), index_(std::make_shared<Index>(map_)) {}

Bounds World::bounds() const { return index_->bounds(); }

Bounds World::bounds(PartId id) const { return index_->bounds(id); }

std::optional<Hit> World::raycast(const Vec3& origin, const Vec3& direction, Filter filter) const {
  return reprise::raycast(*index_, origin, direction, filter);
}

std::optional<Hit> World::sweep_box(const Vec3& centre, const Vec3& half_size, const Vec3& motion,
                                    Filter filter) const {
  const MovingBox box = {centre, half_size, motion};
  return sweep_world(*index_, box, filter,
                     [&](const Solid&, const Brush& brush) { return sweep_inline(box, brush); });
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

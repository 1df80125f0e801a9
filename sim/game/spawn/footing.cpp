#include "sim/game/spawn/footing.hpp"

#include <algorithm>

#include "sim/motion/body.hpp"

namespace reprise {
namespace {

constexpr double steepest_footing = 0.5;  // The normal's height: 60 degrees.
constexpr double highest_bump = 1;        // studs; anything higher is in the way
constexpr double rounding_gap = 1e-6;     // studs; without it a turned floor overlaps the feet
constexpr double lethal_margin = 0.1;     // studs; touching a lethal part is enough

bool body_fits(const World& world, const Vec3& root) {
  const Vec3 half_size = body_half_size() - Vec3::Constant(rounding_gap);
  return world.overlap_box(body_centre(root), half_size, Filter::collidable) == PartId::none;
}

// Where a body comes to rest within `drop` below `root`.
Vec3 lowered(const World& world, const Vec3& root, double drop) {
  const auto rest =
      world.sweep_box(body_centre(root), body_half_size(), upward(-drop), Filter::collidable);
  return root - upward(rest ? rest->distance : drop);
}

}  // namespace

Footing stand_on(const World& world, const Hit& ground) {
  const Vec3& normal = ground.normal;
  const double lift =
      body_half_size().dot(horizontal(normal).cwiseAbs()) / std::max(normal.y(), steepest_footing);
  Footing footing = {.root = ground.position + upward(root_above_feet + lift)};
  footing.has_room = body_fits(world, footing.root);
  if (footing.has_room && lift > rounding_gap) {
    footing.root = lowered(world, footing.root, lift);  // Curved ground falls away from its slope.
  } else if (!footing.has_room && body_fits(world, footing.root + upward(highest_bump))) {
    footing.root = lowered(world, footing.root + upward(highest_bump), highest_bump);
    footing.has_room = true;
  }
  footing.root = without_negative_zero(footing.root);
  const Vec3 reach = body_half_size() + Vec3::Constant(lethal_margin);
  footing.steep = normal.y() < steepest_footing;
  footing.lethal =
      world.overlap_box(body_centre(footing.root), reach, Filter::lethal) != PartId::none;
  return footing;
}

}  // namespace reprise

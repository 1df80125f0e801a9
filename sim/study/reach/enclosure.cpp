#include "sim/study/reach/enclosure.hpp"

#include "sim/text/words.hpp"

namespace reprise::study {
namespace {

// A body may hang this far over an edge, or stand on a wall this thick, and still be inside.
constexpr double arena_margin = 1.5;

// Shares of the walkable area. Under that much cover, all cover is roof; and so is one wide part.
constexpr double mostly_covered = 0.5;
constexpr double wide_cover = 0.15;

bool is_called_roof(const Part& part) {
  const std::string name = folded_name(part.path);
  return name.contains("roof") || name.contains("ceiling");
}

}  // namespace

Enclosure::Enclosure(const World& world, const Territory& on_foot) : world_(world) {
  bounds_ = {Vec3::Constant(limits::coordinate), Vec3::Constant(-limits::coordinate)};
  for (const Spot& spot : on_foot.spots()) {
    bounds_.low = bounds_.low.cwiseMin(local(spot.body.position));
    bounds_.high = bounds_.high.cwiseMax(local(spot.body.position));
  }
  if (const auto& base = world.map().base; base && base->part != PartId::none) {
    bounds_.low = bounds_.low.cwiseMax(-base->size / 2);
    bounds_.high = bounds_.high.cwiseMin(base->size / 2);
  }
  find_roofs(on_foot);
}

Vec3 Enclosure::local(const Vec3& position) const {
  const auto& base = world_.map().base;
  return base ? Vec3(base->rotation.transpose() * (position - base->centre)) : position;
}

bool Enclosure::is_outside(const Vec3& position) const {
  const Vec3 at = local(position);
  const Vec3 beyond = (bounds_.low - at).cwiseMax(at - bounds_.high);
  return std::max(beyond.x(), beyond.z()) > arena_margin;
}

void Enclosure::find_roofs(const Territory& on_foot) {
  std::map<SurfaceKey, double> covers;
  double area = 0;
  double covered = 0;
  const double sky = world_.bounds().high.y() + 1;
  for (const Spot& spot : on_foot.spots()) {
    if (spot.is_special) continue;
    const Vec3& root = spot.body.position;
    const double stride = stride_on(world_, spot.body.standing_on);
    area += stride * stride;
    const auto top = sky <= root.y() ? std::nullopt
                                     : world_.raycast({root.x(), sky, root.z()},
                                                      upward(root.y() - sky), Filter::collidable);
    if (!top) continue;
    covered += stride * stride;
    covers[surface_at(world_, top->part, top->position + upward(root_above_feet))] +=
        stride * stride;
  }
  for (const auto& [key, cover] : covers) {
    const bool is_wide = covered >= mostly_covered * area || cover >= wide_cover * area;
    if (is_wide && !on_foot.first_spots().contains(key)) roofs_.insert(key);
  }
  for (std::size_t i = 0; i < world_.map().parts.size(); ++i) {
    const Part& part = world_.map().parts[i];
    if (part.can_collide && is_called_roof(part)) roofs_.insert({static_cast<PartId>(i)});
  }
}

bool Enclosure::is_on_roof(const Body& body) const {
  return roofs_.contains({body.standing_on}) ||
         roofs_.contains(surface_at(world_, body.standing_on, body.position));
}

}  // namespace reprise::study

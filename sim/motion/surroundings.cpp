#include "sim/motion/surroundings.hpp"

#include <tuple>

#include "sim/motion/body.hpp"
#include "sim/world/tree_walk.hpp"

namespace reprise {
namespace {

constexpr Filters solid_kind = bit_of(Filter::collidable);
constexpr Filters lethal_kind = bit_of(Filter::lethal);
constexpr Filters truss_kind = 1U << 7;

// Resting on lava, or leaning on it from a skin away, is touching it.
constexpr double lethal_distance = 2 * wall_skin;

// More than any skin, so that a neighbour out of reach cannot be met.
constexpr double reach_margin = 4 * wall_skin;

// A contact this near counts as made already. So rounding moves no resting body and breaks no tie.
constexpr double least_travel = 1e-9;  // studs

// These two trade how often neighbours are gathered against how many there are.
constexpr double region_margin = 3;  // studs
constexpr double ticks_ahead = 6;
constexpr double most_studs_ahead = 16;

constexpr std::size_t most_planes_of_triangle = 11;

bool holds(const Bounds& outer, const Bounds& inner) {
  return (outer.low.array() <= inner.low.array()).all() &&
         (inner.high.array() <= outer.high.array()).all();
}

bool meet(const Bounds& a, const Bounds& b) {
  return (a.low.array() <= b.high.array()).all() && (b.low.array() <= a.high.array()).all();
}

}  // namespace

void Surroundings::start_over(const World& world) {
  constexpr std::size_t usual_neighbours = 64;
  index_ = world.index();
  region_ = {Vec3::Ones(), -Vec3::Ones()};
  neighbours_.reserve(std::min(usual_neighbours, index_->solids().size()));
}

void Surroundings::gather(const Bounds& path, const Vec3& motion) {
  const Vec3 ahead = clamp_length(motion * ticks_ahead, most_studs_ahead);
  region_ =
      grown(joined(path, {path.low + ahead, path.high + ahead}), Vec3::Constant(region_margin));
  const Vec3 reach = body_half_size().array() + reach_margin;
  const Bounds wanted = grown(region_, reach);
  neighbours_.clear();
  const auto add = [&](std::int32_t i) {
    const Solid& solid = index_->solids()[i];
    const bool is_truss =
        index_->has_trusses() && (solid.filters & solid_kind) != 0 &&
        index_->map().parts[static_cast<std::size_t>(solid.part)].shape == Shape::truss;
    const Filters kinds = solid.filters | (is_truss ? truss_kind : 0);
    neighbours_.push_back({grown(index_->bounds_of(i), reach), kinds, false, solid.part, i});
  };
  run_with(index_->simd(), [&](auto simd) {
    visit_box(simd, index_->tree(), wanted, solid_kind | lethal_kind, add);
  });
  const Terrain* terrain = index_->terrain(solid_kind | lethal_kind);
  if (terrain == nullptr) return;
  terrain_triangles_.clear();
  terrain->triangles_touching(wanted, terrain_triangles_);
  terrain_planes_.clear();
  terrain_planes_.reserve(terrain_triangles_.size() *
                          most_planes_of_triangle);  // Brushes point in.
  auto number = static_cast<std::int32_t>(index_->solids().size());
  for (const TerrainTriangle& triangle : terrain_triangles_) {
    const Solid solid = index_->solid_of(triangle);
    neighbours_.push_back(
        {grown(bounds_of(solid), reach), solid.filters, false, solid.part, number++});
  }
}

void Surroundings::find_brush(Neighbour& neighbour) {
  neighbour.has_brush = true;
  const std::ptrdiff_t triangle = neighbour.solid - std::ssize(index_->solids());
  if (triangle < 0) {
    neighbour.brush = index_->brush(neighbour.solid);
    return;
  }
  const Solid solid = index_->solid_of(terrain_triangles_[triangle]);
  const std::size_t first = terrain_planes_.size();
  append_planes(solid, terrain_planes_);
  neighbour.brush = {bounds_of(solid), std::span(terrain_planes_).subspan(first)};
}

std::optional<Obstacle> Surroundings::first_of(Filters kind, const MovingBox& box) {
  const Bounds path = bounds_between(box.centre, box.centre + box.motion);
  if (!holds(region_, path)) gather(path, box.motion);
  const auto rank = [](const Contact& contact, const Neighbour& neighbour) {
    return std::tuple(!contact.inside, contact.fraction, -contact.normal.y(), neighbour.part,
                      neighbour.solid);
  };
  Contact first;
  const Neighbour* met = nullptr;
  for (Neighbour& neighbour : neighbours_) {
    if (!meet(neighbour.reach, path) || (neighbour.kinds & kind) == 0) continue;
    if (!neighbour.has_brush) find_brush(neighbour);
    std::optional<Contact> contact = sweep(box, neighbour.brush);
    if (!contact) continue;
    if (contact->fraction * box.motion.lpNorm<1>() < least_travel) contact->fraction = 0;
    if (met != nullptr && rank(first, *met) < rank(*contact, neighbour)) continue;
    first = *contact;
    met = &neighbour;
  }
  if (met == nullptr) return std::nullopt;
  return Obstacle{first, met->part, met->brush};
}

std::optional<Obstacle> Surroundings::first_obstacle(const Vec3& centre, const Vec3& motion) {
  return first_of(solid_kind, {centre, body_half_size(), motion, wall_skin});
}

std::optional<Obstacle> Surroundings::first_truss(const Vec3& centre, const Vec3& motion) {
  return first_of(truss_kind, {centre, body_half_size(), motion, wall_skin});
}

bool Surroundings::touches_lethal_part(const Vec3& centre, const Vec3& motion) {
  return first_of(lethal_kind, {centre, body_half_size().array() + lethal_distance, motion})
      .has_value();
}

}  // namespace reprise

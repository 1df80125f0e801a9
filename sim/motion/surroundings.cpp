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

// More than any skin and the rounding to single precision, so that no neighbour is missed.
constexpr double reach_margin = 4 * wall_skin;

// A contact this near counts as made already. So rounding moves no resting body and breaks no tie.
constexpr double least_travel = 1e-9;  // studs

// These trade how often neighbours are gathered against how many there are.
constexpr double sparse_margin = 6;  // studs
constexpr double usual_neighbours = 16;
constexpr double ticks_ahead = 8;

constexpr std::size_t most_planes_of_triangle = 11;

Vec3 reach_of_body() { return body_half_size().array() + reach_margin; }

}  // namespace

void Surroundings::start_over(const World& world) {
  constexpr std::size_t ample = 256;
  index_ = world.index();
  region_half_ = Floats{} - 1;
  neighbours_.reserve(std::min(ample, index_->solids().size()));
  fours_.reserve(neighbours_.capacity() / 4 + 1);
  met_.reserve(neighbours_.capacity());
}

void Surroundings::add(std::int32_t solid, const Bounds& bounds) {
  constexpr Floats nowhere = Floats{} + 1e30F;
  const std::size_t lane = neighbours_.size() % 4;
  if (lane == 0) fours_.push_back({{nowhere, nowhere, nowhere}, {}});
  neighbours_.push_back({solid});
#pragma GCC unroll 3
  for (int axis = 0; axis < 3; ++axis) {
    fours_.back().low[axis][lane] = static_cast<float>(bounds.low[axis] - origin_[axis]);
    fours_.back().high[axis][lane] = static_cast<float>(bounds.high[axis] - origin_[axis]);
  }
}

[[gnu::flatten, gnu::noinline]] void Surroundings::gather(const Vec3& from, const Vec3& motion) {
  const double margin = sparse_margin / std::sqrt(1 + neighbours_.size() / usual_neighbours);
  const Vec3 ahead = motion + clamp_length(motion * ticks_ahead, 3 * margin);
  const Vec3 half = ahead.cwiseAbs() / 2 + Vec3(margin, margin / 2 + 1, margin);
  origin_ = from + ahead / 2;
  region_half_ = floats_of(half);
  const Bounds wanted = grown({origin_, origin_}, half + reach_of_body());
  neighbours_.clear();
  fours_.clear();
  met_.clear();
  run_with(index_->simd(), [&](auto simd) {
    visit_box(simd, index_->tree(), wanted, solid_kind | lethal_kind,
              [&](std::int32_t solid) { add(solid, index_->bounds_of(solid)); });
  });
  if (const Terrain* terrain = index_->terrain(solid_kind | lethal_kind)) {
    terrain_triangles_.clear();
    terrain->triangles_touching(wanted, terrain_triangles_);
    auto solid = static_cast<std::int32_t>(index_->solids().size());
    for (const TerrainTriangle& triangle : terrain_triangles_)
      add(solid++, bounds_of(triangle.corners));
    terrain_planes_.clear();
  }
  // These two are pointed into, so they must not move as they fill.
  terrain_planes_.reserve(terrain_triangles_.size() * most_planes_of_triangle);
  met_.reserve(neighbours_.capacity());
}

[[gnu::noinline]] void Surroundings::meet(Neighbour& neighbour) {
  neighbour.met = static_cast<std::int32_t>(met_.size());
  const std::ptrdiff_t triangle = neighbour.solid - std::ssize(index_->solids());
  if (triangle >= 0) {
    const Solid solid = index_->solid_of(terrain_triangles_[triangle]);
    const std::size_t first = terrain_planes_.size();
    append_planes(solid, terrain_planes_);
    met_.push_back(
        {{bounds_of(solid), std::span(terrain_planes_).subspan(first)}, solid.part, solid.filters});
    return;
  }
  const Solid& solid = index_->solids()[neighbour.solid];
  const bool is_truss =
      index_->has_trusses() && (solid.filters & solid_kind) != 0 &&
      index_->map().parts[static_cast<std::size_t>(solid.part)].shape == Shape::truss;
  const Filters kinds = solid.filters | (is_truss ? truss_kind : 0);
  met_.push_back({index_->brush(neighbour.solid), solid.part, kinds});
}

void Surroundings::visit_near(const Vec3& centre, const Vec3& motion, auto visit) {
  const Floats along = floats_of(motion);
  Floats from = floats_of(centre - origin_);
  if (bits_of(greater(greater(from, -from), greater(from + along, -from - along)) > region_half_) !=
      0) {
    gather(centre, motion);
    from = floats_of(centre - origin_);
  }
  const Floats low = lesser(from, from + along) - floats_of(reach_of_body());
  const Floats high = greater(from, from + along) + floats_of(reach_of_body());
  constexpr std::size_t at_once = 16;  // Fours, a bit for each neighbour.
  for (std::size_t first = 0; first < fours_.size(); first += at_once) {
    std::uint64_t near = 0;
    for (std::size_t i = std::min(first + at_once, fours_.size()); i-- > first;) {
      const Four& four = fours_[i];
      near = near << 4 | bits_of((four.low[0] <= high[0]) & (four.high[0] >= low[0]) &
                                 (four.low[1] <= high[1]) & (four.high[1] >= low[1]) &
                                 (four.low[2] <= high[2]) & (four.high[2] >= low[2]));
    }
    for (; near != 0; near &= near - 1) {
      Neighbour& neighbour = neighbours_[4 * first + std::countr_zero(near)];
      if (neighbour.met < 0) meet(neighbour);
      visit(neighbour.solid, met_[neighbour.met]);
    }
  }
}

[[gnu::flatten, gnu::noinline]] const Obstacle* Surroundings::first_of(Filters kind,
                                                                       const Vec3& centre,
                                                                       const Vec3& motion) {
  const auto rank = [](const Contact& contact, PartId part, std::int32_t solid) {
    return std::tuple(!contact.inside, contact.fraction, -contact.normal.y(), part, solid);
  };
  std::int32_t first_solid = -1;
  visit_near(centre, motion, [&](std::int32_t solid, const Met& met) {
    if ((met.kinds & kind) == 0) return;
    std::optional<Contact> contact =
        sweep({copy_of(centre), body_half_size(), copy_of(motion), wall_skin}, met.brush);
    if (!contact) return;
    if (contact->fraction * motion.lpNorm<1>() < least_travel) contact->fraction = 0;
    if (first_solid >= 0 &&
        rank(first_, first_.part, first_solid) < rank(*contact, met.part, solid))
      return;
    first_ = {{contact->fraction, copy_of(contact->normal), contact->inside}, met.part, &met.brush};
    first_solid = solid;
  });
  return first_solid >= 0 ? &first_ : nullptr;
}

const Obstacle* Surroundings::first_obstacle(const Vec3& centre, const Vec3& motion) {
  return first_of(solid_kind, centre, motion);
}

const Obstacle* Surroundings::first_truss(const Vec3& centre, const Vec3& motion) {
  return first_of(truss_kind, centre, motion);
}

[[gnu::flatten, gnu::noinline]] bool Surroundings::touches_lethal_part(const Vec3& centre,
                                                                       const Vec3& motion) {
  const MovingBox box = {centre, body_half_size().array() + lethal_distance, motion};
  bool touches = false;
  visit_near(centre, motion, [&](std::int32_t, const Met& met) {
    touches |= (met.kinds & lethal_kind) != 0 && sweep(box, met.brush);
  });
  return touches;
}

}  // namespace reprise

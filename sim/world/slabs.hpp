// A ray against the flat faces of a solid, four pairs at a time and without branches.
#pragma once

#include <algorithm>
#include <bit>
#include <span>

#include "sim/world/planes.hpp"

namespace reprise {

struct Ray {
  Vec3 origin = Vec3::Zero();
  Vec3 heading = Vec3::Zero();  // 1 long.
};

constexpr double no_hit = 1e300;

// In integers, since a compiler turns a choice between doubles into a branch.
inline double hit_unless(bool missed, double distance) {
  const auto bits = std::bit_cast<std::uint64_t>(distance);
  const std::uint64_t mask = 0 - std::uint64_t{missed};
  return std::bit_cast<double>(bits ^ ((bits ^ std::bit_cast<std::uint64_t>(no_hit)) & mask));
}

// The part of a ray's line that lies in a solid.
struct Stretch {
  // A ray that starts nearer than this starts on the surface, as one cast from an earlier hit does.
  static constexpr double on_surface = 1e-9;  // studs

  double enter = -no_hit;
  double leave = no_hit;

  // A ray that starts in a solid or on it does not enter it.
  double entry() const { return hit_unless((enter <= on_surface) | (enter > leave), enter); }
  bool holds_origin() const { return enter <= on_surface && leave >= -on_surface; }
};

// Never passed by value: how that is done depends on the processor.
using Doubles = double __attribute__((vector_size(32), aligned(32)));
using Longs = std::int64_t __attribute__((vector_size(32), aligned(32)));

// In each lane, the points where low <= (x, y, z) . point <= high.
struct Slabs {
  static constexpr double unbounded = 1e30;

  Doubles x = {};
  Doubles y = {};
  Doubles z = {};
  Doubles low = Doubles{} - unbounded;
  Doubles high = Doubles{} + unbounded;

  void set(int lane, const Vec3& normal, double from, double to);
};

// Of a block or a wedge.
Slabs slabs_of(const Solid& solid);

std::vector<Slabs> slabs_of(const Bounds& bounds, std::span<const Plane> faces);

// Where a ray's line enters and leaves each slab.
struct Crossings {
  Doubles enter;
  Doubles leave;
  Doubles speed;

  Crossings(const Slabs& slabs, const Ray& ray) {
    // Both vanish beside any real number. A ray in the plane of a face then counts as inside it.
    constexpr double on_plane = 1e-50;
    constexpr double least_speed = 1e-100;
    const Doubles at =
        slabs.x * ray.origin.x() + slabs.y * ray.origin.y() + slabs.z * ray.origin.z();
    speed = slabs.x * ray.heading.x() + slabs.y * ray.heading.y() + slabs.z * ray.heading.z();
    const Doubles per_stud = 1 / (speed + least_speed);
    const Doubles a = (slabs.low - at - on_plane) * per_stud;
    const Doubles b = (slabs.high - at + on_plane) * per_stud;
    enter = a < b ? a : b;
    leave = a > b ? a : b;
  }

  Stretch in_all() const {
    return {std::max(std::max(enter[0], enter[1]), std::max(enter[2], enter[3])),
            std::min(std::min(leave[0], leave[1]), std::min(leave[2], leave[3]))};
  }
};

inline Stretch stretch_in(std::span<const Slabs> all, const Ray& ray) {
  Crossings common(all[0], ray);
  for (const Slabs& slabs : all.subspan(1)) {
    const Crossings more(slabs, ray);
    common.enter = more.enter > common.enter ? more.enter : common.enter;
    common.leave = more.leave < common.leave ? more.leave : common.leave;
  }
  return common.in_all();
}

// Of the first face that the ray enters at exactly this distance.
inline Vec3 normal_at(std::span<const Slabs> all, const Ray& ray, double distance) {
  for (const Slabs& slabs : all) {
    const Crossings crossings(slabs, ray);
    const Longs bits = (crossings.enter == distance) & Longs{1, 2, 4, 8};
    const auto lanes = static_cast<unsigned>(bits[0] | bits[1] | bits[2] | bits[3]);
    if (lanes == 0) continue;
    const int lane = __builtin_ctz(lanes);
    return Vec3(slabs.x[lane], slabs.y[lane], slabs.z[lane]) *
           -std::copysign(1.0, crossings.speed[lane]);
  }
  return -ray.heading;
}

}  // namespace reprise

// A ray walks the chunks, and then the cells of those that hold some of the surface.
#include <algorithm>
#include <bit>
#include <limits>

#include "sim/world/floats.hpp"
#include "sim/world/simd.hpp"
#include "sim/world/terrain.hpp"

namespace reprise {
namespace voxels {
namespace {

// Keeps a hit that rounding puts just outside a stretch of the ray. Studs.
constexpr double stretch_margin = 1e-6;

// A stretch of a ray, measured in studs, whose points are measured in cells.
struct Stretch {
  Vec3 origin;
  Vec3 per_stud;
  double from = 0;
  double to = 0;

  // To what lies within the cells. False if nothing does.
  bool clip(const Span& cells) {
    for (int axis = 0; axis < 3; ++axis) {
      const double low = cells.low[axis] - origin[axis];
      const double high = cells.high[axis] + 1 - origin[axis];
      if (per_stud[axis] == 0) {
        if (low > 0 || high <= 0) return false;
        continue;
      }
      from = std::max(from, std::min(low / per_stud[axis], high / per_stud[axis]) - stretch_margin);
      to = std::min(to, std::max(low / per_stud[axis], high / per_stud[axis]) + stretch_margin);
    }
    return from <= to;
  }

  // Calls `visit(cube, distance at its exit)` along the stretch, for the cubes of `side` cells in
  // `cubes`, until it gives true.
  bool walk(int side, const Span& cubes, auto visit) const {
    Index cube = {};
    std::array<double, 3> exits = {};
    const auto exit_of = [&](int axis) {
      if (per_stud[axis] == 0) return std::numeric_limits<double>::max();
      const double wall = side * (cube[axis] + (per_stud[axis] > 0 ? 1 : 0));
      return (wall - origin[axis]) / per_stud[axis];
    };
    for (int axis = 0; axis < 3; ++axis) {
      const double start = std::floor((origin[axis] + per_stud[axis] * from) / side);
      cube[axis] = static_cast<int>(std::clamp<double>(start, cubes.low[axis], cubes.high[axis]));
      exits[axis] = exit_of(axis);
    }
    while (true) {
      const auto axis = static_cast<int>(std::ranges::min_element(exits) - exits.begin());
      if (visit(cube, exits[axis])) return true;
      cube[axis] += per_stud[axis] > 0 ? 1 : -1;
      if (exits[axis] > to || cube[axis] < cubes.low[axis] || cube[axis] > cubes.high[axis]) {
        return false;
      }
      exits[axis] = exit_of(axis);
    }
  }
};

// The corners are seen from the line's origin. Two triangles get exactly opposite numbers for the
// edge they share, so no ray slips between.
bool line_pierces(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& direction) {
  const double u = direction.dot(a.cross(b));
  const double v = direction.dot(b.cross(c));
  const double w = direction.dot(c.cross(a));
  return std::min(std::min(u, v), w) >= 0 || std::max(std::max(u, v), w) <= 0;
}

// Where things lie as seen along a line: to its right, above it, to its left and below it. This
// only spares the exact test of faces that lie wholly to one side.
class Sights {
 public:
  Sights(const Vec3& origin, const Vec3& heading)
      : origin_(origin),
        right_(std::abs(heading.y()) < 0.9 ? Vec3(-heading.z(), 0, heading.x())
                                           : Vec3(heading.y(), -heading.x(), 0)),
        up_(right_.cross(heading)) {
    for (int axis = 0; axis < 3; ++axis)
      per_step_[axis] = all_ways(right_[axis], up_[axis]) / steps_per_cell;
  }

  // Of its lowest corner.
  Floats of_cell(const Index& cell) const {
    const Vec3 offset = Vec3(cell[0], cell[1], cell[2]) - origin_;
    return all_ways(right_.dot(offset), up_.dot(offset));
  }

  bool passes(const Face& face, const Index& cell, Floats of_cell) const {
    constexpr float margin = 1e-4F;  // cells
    Floats least = Floats{} + 1e9F;
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
      const auto along = [&](int axis) {
        const int steps =
            (face.indices[i][axis] - cell[axis]) * steps_per_cell + face.cells[i]->vertex[axis];
        return per_step_[axis] * static_cast<float>(steps);
      };
      least = lesser(least, along(0) + along(1) + along(2));
    }
    return bits_of(least + of_cell > margin) != 0;
  }

 private:
  static Floats all_ways(double right, double up) {
    const auto x = static_cast<float>(right);
    const auto y = static_cast<float>(up);
    return Floats{x, y, -x, -y};
  }

  Vec3 origin_;  // In cells.
  Vec3 right_;
  Vec3 up_;
  std::array<Floats, 3> per_step_;
};

Vec3 in_cells(const Vec3& point) { return point / voxel_size - Vec3::Constant(0.5); }

// With one to spare on each side.
Span cells_around(const Bounds& box) {
  Span span;
  for (int axis = 0; axis < 3; ++axis) {
    span.low[axis] = static_cast<int>(std::floor(in_cells(box.low)[axis])) - 1;
    span.high[axis] = static_cast<int>(std::floor(in_cells(box.high)[axis])) + 1;
  }
  return span;
}

}  // namespace
}  // namespace voxels

// A face lies within the four cells around its edge, so these are all that pass through the cell.
void Terrain::visit_faces_in(const voxels::Index& cell, const voxels::Patch& patch,
                             auto visit) const {
  const voxels::Cell& own = patch.at(cell);
#pragma GCC unroll 3
  for (int axis = 0; axis < 3; ++axis) {
    constexpr std::array<unsigned, 3> edge_starts = {0b0101'0101, 0b0011'0011, 0b0000'1111};
    const unsigned solid = own.solid_corners;
    for (unsigned crossed = (solid ^ solid >> (1 << axis)) & edge_starts[axis]; crossed != 0;
         crossed &= crossed - 1) {
      const int corner = std::countr_zero(crossed);
      const voxels::Index owner = {cell[0] + (corner & 1), cell[1] + (corner >> 1 & 1),
                                   cell[2] + (corner >> 2)};
      visit(face_of(owner, axis, own.is_solid(corner), patch));
    }
  }
}

std::optional<Hit> Terrain::cast(const Vec3& origin, const Vec3& direction, Sides sides) const {
  const double range = direction.norm();
  if (range == 0 || empty()) return std::nullopt;
  const Vec3 heading = direction / range;
  std::optional<Hit> nearest;
  const auto test = [&](const Vec3& a, const Vec3& b, const Vec3& c) {
    if (!voxels::line_pierces(a - origin, b - origin, c - origin, heading)) return;
    const Vec3 normal = (b - a).cross(c - a);
    const double closing = normal.dot(heading);
    if (closing == 0 || (closing > 0 && sides == Sides::front) || !voxels::has_area(normal)) return;
    const double distance = normal.dot(a - origin) / closing;
    if (distance <= 0 || distance > range || (nearest && distance >= nearest->distance)) return;

    nearest = Hit{PartId::none, distance, origin + heading * distance,
                  without_negative_zero(normal.normalized())};
  };
  voxels::Stretch ray = {voxels::in_cells(origin), heading / voxels::voxel_size,
                         -voxels::stretch_margin, range + voxels::stretch_margin};
  const voxels::Span cells = voxels::cells_around(bounds_);
  if (!ray.clip(cells)) return std::nullopt;
  const voxels::Sights sights(ray.origin, heading);
  const voxels::Span chunks = {voxels::chunk_of(cells.low), voxels::chunk_of(cells.high)};
  const auto walk_chunk = [&](const voxels::Index& chunk, double /*exit*/) {
    const voxels::Patch* patch = find_patch(chunk);
    voxels::Stretch within = ray;
    if (patch == nullptr || !within.clip(patch->span)) return false;
    return within.walk(1, patch->span, [&](const voxels::Index& cell, double exit) {
      if (patch->has(cell)) {
        const Floats centre = sights.of_cell(cell);
        visit_faces_in(cell, *patch, [&](const voxels::Face& face) {
          if (sights.passes(face, cell, centre)) return;
          const auto [a, b, c, d] = face.corners();
          test(a, b, c);
          test(a, c, d);
        });
      }
      return nearest && nearest->distance <= exit;
    });
  };
  run_tuned([&] { ray.walk(voxels::chunk_side, chunks, walk_chunk); });
  return nearest;
}

}  // namespace reprise

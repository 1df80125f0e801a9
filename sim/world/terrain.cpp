#include "sim/world/terrain.hpp"

#include <algorithm>
#include <bit>

#include "sim/core/limits.hpp"

namespace reprise {
namespace voxels {
namespace {

// A ray looks for patches a stride at a time, and for triangles a step at a time.
constexpr double ray_stride = 64;  // studs
constexpr int steps_per_stride = 12;

// Keeps a hit that rounding puts just outside a step's box.
constexpr double step_margin = 1e-6;  // studs

// The cells whose faces may touch a box. A cell's faces reach one cell back on each axis.
Span owners_around(const Bounds& box) {
  const auto in_cells = [](double studs) {
    return std::clamp(studs, -2 * limits::coordinate, 2 * limits::coordinate) / voxel_size - 0.5;
  };
  Span span;
  for (int axis = 0; axis < 3; ++axis) {
    span.low[axis] = static_cast<int>(std::ceil(in_cells(box.low[axis]))) - 1;
    span.high[axis] = static_cast<int>(std::floor(in_cells(box.high[axis]))) + 1;
  }
  return span;
}

std::optional<Span> common_span(const Span& a, const Span& b) {
  Span common;
  for (int axis = 0; axis < 3; ++axis) {
    common.low[axis] = std::max(a.low[axis], b.low[axis]);
    common.high[axis] = std::min(a.high[axis], b.high[axis]);
    if (common.low[axis] > common.high[axis]) return std::nullopt;
  }
  return common;
}

Index chunk_of(const Index& cell) {
  return {cell[0] >> chunk_bits, cell[1] >> chunk_bits, cell[2] >> chunk_bits};
}

void visit_cells(const Patch& patch, const Span& span, auto visit) {
  constexpr int last = chunk_side - 1;
  constexpr auto all = ~std::uint32_t{0};
  const std::uint32_t wanted =
      (all << (span.low[0] & last)) & (all >> (last - (span.high[0] & last)));
  for (int y = span.low[1]; y <= span.high[1]; ++y) {
    for (int z = span.low[2]; z <= span.high[2]; ++z) {
      std::uint32_t left = patch.rows[row_of(y & last, z & last)] & wanted;
      for (; left != 0; left &= left - 1) {
        visit(Index{patch.chunk[0] * chunk_side + std::countr_zero(left), y, z});
      }
    }
  }
}

bool touches(const Bounds& box, const Vec3& a, const Vec3& b, const Vec3& c) {
  for (int axis = 0; axis < 3; ++axis) {
    if (std::max({a[axis], b[axis], c[axis]}) < box.low[axis]) return false;
    if (std::min({a[axis], b[axis], c[axis]}) > box.high[axis]) return false;
  }
  return true;
}

Vec3 area_normal(const TerrainTriangle& triangle) {
  const auto& [a, b, c] = triangle.corners;
  return (b - a).cross(c - a);
}

// Two triangles get exactly opposite numbers for the edge they share, so no ray slips between.
bool line_pierces(const TerrainTriangle& triangle, const Vec3& origin, const Vec3& direction) {
  const Vec3 a = triangle.corners[0] - origin;
  const Vec3 b = triangle.corners[1] - origin;
  const Vec3 c = triangle.corners[2] - origin;
  const auto [least, most] = std::minmax(
      {direction.dot(a.cross(b)), direction.dot(b.cross(c)), direction.dot(c.cross(a))});
  return least >= 0 || most <= 0;
}

}  // namespace
}  // namespace voxels

Terrain::Terrain(std::string grid) : grid_(std::move(grid)) {
  const voxels::Grid split = voxels::split_grid(grid_);
  census_ = split.census;
  patches_ = voxels::build_surface(split);
  if (empty()) return;
  bounds_ = {Vec3::Constant(limits::coordinate), Vec3::Constant(-limits::coordinate)};
  for (const voxels::Patch& patch : patches_) {
    chunks_.push_back(patch.chunk);
    voxels::visit_cells(patch, patch.span, [&](const voxels::Index& cell) {
      const Vec3 vertex = patch.vertex_of(cell);
      bounds_ = {bounds_.low.cwiseMin(vertex), bounds_.high.cwiseMax(vertex)};
    });
  }
}

const voxels::Patch* Terrain::find_patch(const voxels::Index& chunk) const {
  const auto found = std::ranges::lower_bound(chunks_, chunk);
  return found != chunks_.end() && *found == chunk ? &patches_[found - chunks_.begin()] : nullptr;
}

Vec3 Terrain::vertex_of(const voxels::Index& cell, const voxels::Patch& likely) const {
  const voxels::Index chunk = voxels::chunk_of(cell);
  return (chunk == likely.chunk ? likely : *find_patch(chunk)).vertex_of(cell);
}

void Terrain::visit_patches(const voxels::Span& cells, auto visit) const {
  const voxels::Index low = voxels::chunk_of(cells.low);
  const voxels::Index high = voxels::chunk_of(cells.high);
  auto next = std::ranges::lower_bound(chunks_, low);
  while (next != chunks_.end() && *next <= high) {
    const auto [x, y, z] = *next;
    voxels::Index resume = {x, y, low[2]};
    if (y < low[1]) {
      resume = {x, low[1], low[2]};
    } else if (y > high[1]) {
      resume = {x + 1, low[1], low[2]};
    } else if (z > high[2]) {
      resume = {x, y + 1, low[2]};
    } else if (z >= low[2]) {
      const voxels::Patch& patch = patches_[next++ - chunks_.begin()];
      if (const auto common = voxels::common_span(cells, patch.span)) visit(patch, *common);
      continue;
    }
    next = std::lower_bound(next, chunks_.end(), resume);
  }
}

// A cell owns the faces of the three edges that leave its lowest corner.
void Terrain::visit_faces(const voxels::Index& cell, const voxels::Patch& patch, auto visit) const {
  const voxels::Cell& own = patch.at(cell);
  const bool from_solid = (own.solid_corners & 1) != 0;
  for (int axis = 0; axis < 3; ++axis) {
    if (from_solid == ((own.solid_corners >> (1 << axis) & 1) != 0)) continue;
    const auto behind = [&](int first, int second) {
      voxels::Index other = cell;
      other[(axis + 1) % 3] -= first;
      other[(axis + 2) % 3] -= second;
      return vertex_of(other, patch);
    };
    const Vec3 a = patch.vertex_of(cell);
    const Vec3 b = from_solid ? behind(1, 0) : behind(0, 1);
    const Vec3 c = behind(1, 1);
    const Vec3 d = from_solid ? behind(0, 1) : behind(1, 0);
    visit(a, b, c, own.material);
    visit(a, c, d, own.material);
  }
}

void Terrain::visit_triangles(const Bounds& box, auto visit) const {
  // Less than any triangle between distinct vertices has, and more than rounding leaves.
  constexpr double least_squared_area = 1e-16;
  const auto offer = [&](const Vec3& a, const Vec3& b, const Vec3& c, std::uint8_t material) {
    if (!voxels::touches(box, a, b, c)) return;
    const TerrainTriangle triangle = {{a, b, c}, voxels::material_color(material)};
    if (voxels::area_normal(triangle).squaredNorm() > least_squared_area) visit(triangle);
  };
  visit_patches(voxels::owners_around(box), [&](const auto& patch, const voxels::Span& span) {
    voxels::visit_cells(patch, span,
                        [&](const voxels::Index& cell) { visit_faces(cell, patch, offer); });
  });
}

void Terrain::triangles_touching(const Bounds& box, std::vector<TerrainTriangle>& out) const {
  visit_triangles(box, [&](const TerrainTriangle& triangle) { out.push_back(triangle); });
}

std::optional<Hit> Terrain::cast(const Vec3& origin, const Vec3& direction, Sides sides) const {
  const double range = direction.norm();
  if (range == 0) return std::nullopt;
  const Vec3 heading = direction / range;
  const auto box_between = [&](double from, double to) {
    const Vec3 a = origin + heading * from;
    const Vec3 b = origin + heading * std::min(to, range);
    const Vec3 margin = Vec3::Constant(voxels::step_margin);
    return Bounds{a.cwiseMin(b) - margin, a.cwiseMax(b) + margin};
  };
  std::optional<Hit> nearest;
  const auto test = [&](const TerrainTriangle& triangle) {
    const Vec3 normal = voxels::area_normal(triangle);
    const double closing = normal.dot(heading);
    if (closing == 0 || (closing > 0 && sides == Sides::front)) return;
    const double distance = normal.dot(triangle.corners[0] - origin) / closing;
    if (distance <= 0 || distance > range || (nearest && distance >= nearest->distance)) return;
    if (!voxels::line_pierces(triangle, origin, heading)) return;
    nearest = Hit{PartId::none, distance, origin + heading * distance,
                  without_negative_zero(normal.normalized())};
  };
  constexpr double step = voxels::ray_stride / voxels::steps_per_stride;
  for (int stride = 0; stride * voxels::ray_stride < range; ++stride) {
    const double start = stride * voxels::ray_stride;
    bool near_surface = false;
    visit_patches(voxels::owners_around(box_between(start, start + voxels::ray_stride)),
                  [&](const auto&, const auto&) { near_surface = true; });
    for (int i = 0; near_surface && i < voxels::steps_per_stride && start + i * step < range; ++i) {
      const double end = start + (i + 1) * step;
      visit_triangles(box_between(start + i * step, end), test);
      if (nearest && nearest->distance <= end) return nearest;
    }
  }
  return nearest;
}

std::optional<Hit> Terrain::raycast(const Vec3& origin, const Vec3& direction) const {
  return cast(origin, direction, Sides::front);
}

bool Terrain::contains(const Vec3& point) const {
  if (!voxels::touches(bounds_, point, point, point)) return false;
  const auto above = cast(point, upward(bounds_.high.y() + 1 - point.y()), Sides::both);
  return above && above->normal.y() > 0;
}

}  // namespace reprise

#include "sim/world/terrain.hpp"

#include <algorithm>
#include <bit>

#include "sim/core/limits.hpp"
#include "sim/world/simd.hpp"

namespace reprise {
namespace voxels {
namespace {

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

// The limit on coordinates keeps each axis within its 21 bits.
std::uint64_t key_of(const Index& chunk) {
  const auto bits = [&](int axis) { return static_cast<std::uint64_t>(chunk[axis]) + (1 << 20); };
  return bits(0) << 42 | bits(1) << 21 | bits(2);
}

bool touches(const Bounds& box, const Vec3& a, const Vec3& b, const Vec3& c) {
  const Vec3 above = a.cwiseMin(b).cwiseMin(c) - box.high;
  const Vec3 below = box.low - a.cwiseMax(b).cwiseMax(c);
  return above.cwiseMax(below).maxCoeff() <= 0;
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
    patch_numbers_.emplace(voxels::key_of(patch.chunk), chunks_.size());
    chunks_.push_back(patch.chunk);
    voxels::visit_cells(patch, patch.span, [&](const voxels::Index& cell) {
      const Vec3 vertex = voxels::vertex_of(cell, patch.at(cell));
      bounds_ = {bounds_.low.cwiseMin(vertex), bounds_.high.cwiseMax(vertex)};
    });
  }
}

[[gnu::noinline]] const voxels::Patch* Terrain::find_patch(const voxels::Index& chunk) const {
  const auto found = patch_numbers_.find(voxels::key_of(chunk));
  return found != patch_numbers_.end() ? &patches_[found->second] : nullptr;
}

voxels::Face Terrain::face_of(const voxels::Index& cell, int axis, bool from_solid,
                              const voxels::Patch& likely) const {
  voxels::Face face = {.indices = {cell, cell, cell, cell}, .from_solid = from_solid};
  face.indices[1][(axis + 1) % 3] = face.indices[2][(axis + 1) % 3] = cell[(axis + 1) % 3] - 1;
  face.indices[2][(axis + 2) % 3] = face.indices[3][(axis + 2) % 3] = cell[(axis + 2) % 3] - 1;
  const bool is_here = likely.spans(face.indices[0]) && likely.spans(face.indices[2]);
#pragma GCC unroll 4
  for (int i = 0; i < 4; ++i) {
    const voxels::Index& index = face.indices[i];
    face.cells[i] = &(is_here ? likely : *find_patch(voxels::chunk_of(index))).at(index);
  }
  return face;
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
void Terrain::triangles_touching(const Bounds& box, std::vector<TerrainTriangle>& out) const {
  const auto offer = [&](const Vec3& a, const Vec3& b, const Vec3& c, std::uint8_t material) {
    if (voxels::touches(box, a, b, c) && voxels::has_area((b - a).cross(c - a))) {
      out.push_back({{a, b, c}, voxels::material_color(material)});
    }
  };
  const auto offer_faces = [&](const auto& patch, const voxels::Span& span) {
    voxels::visit_cells(patch, span, [&](const voxels::Index& cell) {
      const voxels::Cell& own = patch.at(cell);
#pragma GCC unroll 3
      for (int axis = 0; axis < 3; ++axis) {
        if (own.is_solid(0) == own.is_solid(1 << axis)) continue;
        const auto [a, b, c, d] = face_of(cell, axis, own.is_solid(0), patch).corners();
        offer(a, b, c, own.material);
        offer(a, c, d, own.material);
      }
    });
  };
  run_tuned([&] { visit_patches(voxels::owners_around(box), offer_faces); });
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

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "sim/world/terrain_surface.hpp"
#include "sim/world/world.hpp"

namespace reprise {

struct TerrainTriangle {
  std::array<Vec3, 3> corners;  // Anticlockwise seen from the air. Never without area.
  std::uint32_t color = 0;      // 0xRRGGBB, of its material.
};

// Roblox's smooth terrain as a closed surface in world space. Immutable. Only the surface is kept,
// so the rock inside a mountain costs nothing.
class Terrain {
 public:
  // `grid` is a place's SmoothGrid. Throws an InputError if it is damaged or too large.
  explicit Terrain(std::string grid);

  const std::string& grid() const { return grid_; }
  bool empty() const { return patches_.empty(); }
  Bounds bounds() const { return bounds_; }
  const voxels::Census& census() const { return census_; }

  // Appends the triangles whose own bounds touch the box, always in the same order.
  void triangles_touching(const Bounds& box, std::vector<TerrainTriangle>& out) const;

  // The nearest hit from the air's side, beyond the origin and within the direction's length.
  // The hit's `part` is left as none.
  std::optional<Hit> raycast(const Vec3& origin, const Vec3& direction) const;

  // Whether the point is under the surface.
  bool contains(const Vec3& point) const;

 private:
  enum class Sides { front, both };

  const voxels::Patch* find_patch(const voxels::Index& chunk) const;
  void visit_patches(const voxels::Span& cells, auto visit) const;

  // The face across the edge that leaves a cell's lowest corner along an axis.
  voxels::Face face_of(const voxels::Index& cell, int axis, bool from_solid,
                       const voxels::Patch& likely) const;
  void visit_faces_in(const voxels::Index& cell, const voxels::Patch& patch, auto visit) const;
  std::optional<Hit> cast(const Vec3& origin, const Vec3& direction, Sides sides) const;

  std::string grid_;
  voxels::Census census_;
  std::vector<voxels::Index> chunks_;  // Sorted. Of each patch, apart so that a search is compact.
  std::vector<voxels::Patch> patches_;
  std::unordered_map<std::uint64_t, std::size_t> patch_numbers_;  // By the chunk's key.
  Bounds bounds_;
};

}  // namespace reprise

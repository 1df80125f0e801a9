// The convex pieces that all queries work on. A plain part is one solid; a union is one for each
// hull, and a mesh one for each triangle.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sim/world/world.hpp"

namespace reprise {

// Baking a hull takes its faces times its vertices, so a larger one collides as a surface.
constexpr std::size_t most_hull_triangles = 2048;

enum class Form : std::uint8_t { block, wedge, corner_wedge, cylinder, ball, hull, triangle };

// A set of Filter values.
using Filters = std::uint8_t;
constexpr Filters bit_of(Filter filter) { return 1U << static_cast<unsigned>(filter); }
constexpr Filters every_filter = 0b1111;

using Triangle = std::array<Vec3, 3>;

struct Solid {
  Form form = Form::block;
  Filters filters = 0;
  PartId part = PartId::none;
  Mat3 axes = Mat3::Identity();  // Of a triangle: its corners, one to a row.
  Vec3 centre = Vec3::Zero();
  Vec3 scale = Vec3::Ones();   // Half the size; of a hull, the factor on its vertices.
  const Mesh* mesh = nullptr;  // Of the forms with flat faces, a triangle aside.

  Vec3 to_world(const Vec3& vertex) const { return centre + axes * vertex.cwiseProduct(scale); }
  Vec3 along_axes(const Vec3& direction) const { return axes.transpose() * direction; }
  Triangle corners() const { return {axes.row(0), axes.row(1), axes.row(2)}; }
};

inline bool is_block_or_wedge(const Solid& solid) { return solid.form <= Form::wedge; }

// The blocks and wedges, then the rest, each in the order of the parts. Terrain has none. Hulls
// point into the map.
std::vector<Solid> solids_of(const Map& map);

inline Triangle corners_of(const Mesh& mesh, std::size_t triangle) {
  const auto& [a, b, c] = mesh.triangles[triangle];
  return {mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]};
}

inline Mat3 rows_of(const Triangle& corners) {
  Mat3 rows;
  rows.row(0) = corners[0];
  rows.row(1) = corners[1];
  rows.row(2) = corners[2];
  return rows;
}

inline Solid triangle_solid(const Triangle& corners, PartId part, Filters filters) {
  return {.form = Form::triangle, .filters = filters, .part = part, .axes = rows_of(corners)};
}

Filters filters_of(const Part& part, bool map_has_destroyables);
bool has_destroyables(const Map& map);

Bounds bounds_of(const Solid& solid);

inline Bounds bounds_of(const Triangle& corners) {
  const auto& [a, b, c] = corners;
  return {a.cwiseMin(b).cwiseMin(c), a.cwiseMax(b).cwiseMax(c)};
}

inline Bounds joined(const Bounds& a, const Bounds& b) {
  return {a.low.cwiseMin(b.low), a.high.cwiseMax(b.high)};
}

inline Bounds grown(const Bounds& box, const Vec3& margin) {
  return {box.low - margin, box.high + margin};
}

inline Bounds bounds_between(const Vec3& a, const Vec3& b) {
  return {a.cwiseMin(b), a.cwiseMax(b)};
}

}  // namespace reprise

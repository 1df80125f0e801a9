// Vertex clustering: the vertices in one cell of a grid become one, and triangles that lose their
// area go. Cells grow with the distance from the focus, and neighbours stay joined.
#include "sim/report/terrain_mesh.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "sim/world/terrain.hpp"

namespace reprise::report {
namespace {

constexpr std::size_t most_terrain_triangles = 300'000;
constexpr double finest_cell = 0.25;    // studs; far smaller than a voxel
constexpr double coarsest_growth = 16;  // times the cell at the focus

class Clusters {
 public:
  Clusters(const Eigen::AlignedBox3d& focus, double coarseness)
      : focus_(focus), coarseness_(coarseness) {}

  void add(const TerrainTriangle& triangle) {
    std::array<Cell, 3> cells = {};
    for (int i = 0; i < 3; ++i) cells[i] = cell_of(triangle.corners[i]);
    if (cells[0] == cells[1] || cells[1] == cells[2] || cells[2] == cells[0]) return;
    auto& corners = result.mesh.triangles.emplace_back();
    for (int i = 0; i < 3; ++i) {
      const auto [vertex, is_new] = vertices_.try_emplace(cells[i], result.mesh.vertices.size());
      corners[i] = vertex->second;
      if (!is_new) continue;
      // Rounded, because short fractions pack well.
      result.mesh.vertices.emplace_back((triangle.corners[i] * 32).array().round() / 32);
      result.colors.push_back(triangle.color);
    }
  }

  TerrainMesh result;

 private:
  using Cell = std::array<int, 4>;  // Its size as a power of two, and its place.

  Cell cell_of(const Vec3& point) const {
    constexpr double studs_per_step = 64;
    const double distance = focus_.isEmpty() ? 0 : focus_.exteriorDistance(point);
    const double growth = std::min(1 + distance / studs_per_step, coarsest_growth);
    const int power = std::ilogb(finest_cell * coarseness_ * growth);
    const Vec3 place = (point * std::ldexp(1.0, -power)).array().floor();
    return {power, static_cast<int>(place.x()), static_cast<int>(place.y()),
            static_cast<int>(place.z())};
  }

  Eigen::AlignedBox3d focus_;
  double coarseness_;
  std::map<Cell, std::uint32_t> vertices_;
};

// A slice at a time, so that the whole surface is never in memory. False if there is too much.
bool cluster_surface(const Terrain& terrain, Clusters& clusters) {
  constexpr double slice = 128;
  const Bounds all = terrain.bounds();
  std::vector<TerrainTriangle> triangles;
  for (int i = 0; all.low.x() + i * slice <= all.high.x(); ++i) {
    Bounds box = all;
    box.low.x() = all.low.x() + i * slice;
    box.high.x() = all.low.x() + (i + 1) * slice;
    triangles.clear();
    terrain.triangles_touching(box, triangles);
    for (const TerrainTriangle& triangle : triangles) {
      const auto& [a, b, c] = triangle.corners;
      const double left = std::min({a.x(), b.x(), c.x()});
      if ((i == 0 || left >= box.low.x()) && left < box.high.x()) clusters.add(triangle);
    }
    if (clusters.result.mesh.triangles.size() > most_terrain_triangles) return false;
  }
  return true;
}

}  // namespace

TerrainMesh terrain_mesh(const Terrain& terrain, const Eigen::AlignedBox3d& focus) {
  if (terrain.empty()) return {};
  for (int step = 0;; ++step) {
    // Cells smaller than a voxel merge next to nothing, so the second try is much coarser.
    Clusters clusters(focus, step == 0 ? 1 : std::ldexp(4.0, step));
    if (cluster_surface(terrain, clusters)) return std::move(clusters.result);
  }
}

}  // namespace reprise::report

#include "sim/report/terrain_mesh.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "sim/world/terrain.hpp"

namespace reprise::test {
namespace {

// A slab of grass along X, 128 studs wide and 64 thick, in chunks that are 128 long.
Terrain slab(int chunks) {
  std::string grid = "\x01\x05";
  for (int chunk = 0; chunk < chunks; ++chunk) {
    std::string step(12, '\0');
    step[9] = chunk > 0 ? 1 : 0;
    grid += step;
    for (int run = 0; run < 128; ++run) grid += run < 64 ? "\x82\xff" : "\x80\xff";
  }
  return Terrain(grid);
}

// Only a closed surface has one that does not depend on the origin.
double volume_of(const Mesh& mesh, const Vec3& origin) {
  double volume = 0;
  for (const auto& [a, b, c] : mesh.triangles) {
    const auto& at = mesh.vertices;
    volume += (at[a] - origin).dot((at[b] - origin).cross(at[c] - origin)) / 6;
  }
  return volume;
}

std::size_t vertices_in(const Mesh& mesh, const Eigen::AlignedBox3d& box) {
  return std::ranges::count_if(mesh.vertices, [&](const Vec3& v) { return box.contains(v); });
}

}  // namespace

TEST_CASE("small terrain keeps each of its triangles, once") {
  const Terrain terrain = slab(3);
  std::vector<TerrainTriangle> triangles;
  terrain.triangles_touching(terrain.bounds(), triangles);
  CHECK(report::terrain_mesh(terrain, {}).mesh.triangles.size() == triangles.size());
}

TEST_CASE("large terrain loses detail away from the players, and stays closed") {
  // 100 chunks have 6,144 triangles each on their four long sides.
  const Eigen::AlignedBox3d focus(Vec3(101, 60, 21), Vec3(181, 70, 101));
  const Mesh mesh = report::terrain_mesh(slab(100), focus).mesh;
  CHECK(mesh.triangles.size() <= 300'000);
  CHECK(vertices_in(mesh, focus) == 20 * 20);  // One for each voxel of 4 studs.
  CHECK(vertices_in(mesh, focus.translated(Vec3(8000, 0, 0))) < 20);
  const double volume = volume_of(mesh, Vec3::Zero());
  CHECK(volume > 0.5 * 12'800 * 128 * 64);
  CHECK(std::abs(volume_of(mesh, Vec3(900, -700, 500)) - volume) < 1);
}

}  // namespace reprise::test

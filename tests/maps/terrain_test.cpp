#include "sim/world/terrain.hpp"

#include "sim/core/random.hpp"
#include "tests/maps/loading.hpp"
#include "tests/maps/place_writer.hpp"

namespace reprise::test {
namespace {

LoadedMap terrain_map(const std::function<int(int, int, int)>& occupancy) {
  const Item terrain =
      folder("Terrain", "Terrain", {}, {{"SmoothGrid", Blob{smooth_grid(occupancy)}}});
  return map_from(binary_place({folder("Workspace", "Workspace", {terrain})}));
}

}  // namespace

TEST_CASE("flat terrain lies at its top voxel's centre plus four times the occupancy") {
  for (const int occupancy : {51, 255}) {
    const LoadedMap loaded =
        terrain_map([&](int, int y, int) { return y == -1 ? occupancy : (y == -2 ? 255 : 0); });
    const double height = -2 + 4 * occupancy / 255.0;
    for (const double x : {-50.3, 0.0, 2.0, 77.7}) {  // The chunks meet at 0.
      CHECK(distance_to_hit(loaded, {x, 10, -x}, {0, -20, 0}) == near(10 - height, 0.02));
    }
    CHECK(remarks_of(loaded) == saying("approximation"));
    CHECK(loaded.base_choice == saying("walkable area"));
  }
}

TEST_CASE("a cave has a floor, a ceiling and no gaps") {
  Random random(1, "cave");
  const LoadedMap loaded = terrain_map([](int x, int y, int z) {
    const int squared = x * x + y * y + z * z;
    return squared > 25 && squared < 144 ? 40 + (x * 31 + y * 17 + z * 7 + 999) % 200 : 0;
  });
  const Terrain& terrain = *loaded.world->map().terrain;
  const Vec3 centre(2, 2, 2);
  CHECK(!terrain.contains(centre));
  CHECK(terrain.contains(centre + upward(34)));
  for (int ray = 0; ray < 500; ++ray) {
    Vec3 direction = Vec3::Zero();
    for (double& axis : direction) axis = random.normal();
    direction.normalize();
    CHECK(distance_to_hit(loaded, centre, direction * 100) == near(20, 5));
    CHECK(distance_to_hit(loaded, centre + direction * 100, direction * -100) == near(52, 5));
  }
}

TEST_CASE("terrain rays agree with a scan of all triangles, also along the cells' walls") {
  const Terrain terrain(smooth_grid([](int x, int y, int z) {
    const int noise = (x * 73 + y * 179 + z * 283 + x * y * z + 9999) % 7;
    return std::max({std::abs(x), std::abs(y), std::abs(z)}) > 3
               ? 0
               : std::array{0, 0, 0, 255, 255, 90, 1}[noise];
  }));
  std::vector<TerrainTriangle> triangles;
  terrain.triangles_touching(terrain.bounds(), triangles);
  Random random(1, "terrain rays");
  int hits = 0;
  for (int ray = 0; ray < 600; ++ray) {
    Vec3 origin = Vec3::Zero();
    Vec3 direction = Vec3::Zero();
    for (double& axis : origin) axis = random.between(-24, 24);
    for (double& axis : direction) axis = random.between(-40, 40);
    if (ray % 3 == 0) {
      origin.x() = 2 + 4 * std::floor(origin.x() / 8);
      direction.x() = 0;
    }
    // A ray that only grazes an edge may count as a hit or not.
    std::array<double, 2> bounds = {2, 2};
    for (const TerrainTriangle& triangle : triangles) {
      const auto& [a, b, c] = triangle.corners;
      const Vec3 across = direction.cross(c - a);
      const Vec3 along = (origin - a).cross(b - a);
      const double facing = (b - a).dot(across);
      const double u = (origin - a).dot(across) / facing;
      const double v = direction.dot(along) / facing;
      const double t = (c - a).dot(along) / facing;
      if (facing < 1e-9 || t <= 0 || t > 1) continue;
      if (std::min({u, v, 1 - u - v}) > -1e-9) bounds[0] = std::min(bounds[0], t);
      if (std::min({u, v, 1 - u - v}) > 1e-9) bounds[1] = std::min(bounds[1], t);
    }
    const auto hit = terrain.raycast(origin, direction);
    const double share = hit ? hit->distance / direction.norm() : 2;
    CHECK((share > bounds[0] - 1e-9 && share < bounds[1] + 1e-9));
    hits += hit ? 1 : 0;
  }
  CHECK(hits > 150);
}

TEST_CASE("damaged terrain is refused") {
  const std::string grid = smooth_grid([](int, int y, int) { return y < 0 ? 255 : 0; });
  CHECK(refusal([&] { Terrain(grid.substr(0, grid.size() - 1)); }) == saying("cut short"));
  CHECK(refusal([&] { Terrain("\2" + grid.substr(1)); }) == saying("format"));
  CHECK(refusal([&] { Terrain("\1\5\x7f" + grid.substr(3)); }) == saying("limit"));
  CHECK(Terrain("\1\5").empty());
}

}  // namespace reprise::test

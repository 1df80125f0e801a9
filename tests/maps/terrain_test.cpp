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

TEST_CASE("damaged terrain is refused") {
  const std::string grid = smooth_grid([](int, int y, int) { return y < 0 ? 255 : 0; });
  CHECK(refusal([&] { Terrain(grid.substr(0, grid.size() - 1)); }) == saying("cut short"));
  CHECK(refusal([&] { Terrain("\2" + grid.substr(1)); }) == saying("format"));
  CHECK(refusal([&] { Terrain("\1\5\x7f" + grid.substr(3)); }) == saying("limit"));
  CHECK(Terrain("\1\5").empty());
}

}  // namespace reprise::test

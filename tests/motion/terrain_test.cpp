#include "sim/world/terrain.hpp"

#include <algorithm>

#include "tests/motion/random_play.hpp"

namespace reprise::test {
namespace {

// One chunk, 128 studs wide, filled to a height that depends on x and z, in voxels.
World terrain_world(auto height_at) {
  constexpr char grass_with_occupancy = 2 | 0x40;
  std::string grid = std::string("\1\5") + std::string(12, '\0');
  for (int voxel = 0; voxel < 32 * 32 * 32; ++voxel) {
    const int y = voxel >> 10;
    const double filled = std::clamp(height_at(voxel & 31, voxel >> 5 & 31) - y, 0.0, 1.0);
    const auto occupancy = static_cast<unsigned char>(255 * filled);
    if (occupancy > 0) grid += grass_with_occupancy;
    grid += static_cast<char>(occupancy);  // Alone, 0 is air.
  }
  return World({.parts = {{.shape = Shape::terrain}}, .terrain = std::make_shared<Terrain>(grid)});
}

double hills(int x, int z) {
  return 8 + 2 * sin_cos_degrees(40 * x).sin * sin_cos_degrees(25 * z).cos;
}

TEST_CASE("level terrain walks like a floor, and a body buried in it comes up") {
  Walker walker(terrain_world([](int, int) { return 8.0; }), {64, 10, 64});
  const double ground =
      walker.world.raycast({64, 99, 64}, upward(-99), Filter::collidable).value().position.y();
  CHECK(walker.body.position.y() == near(ground + 3, 1e-9));
  Walker on_floor(world_of({floor_part()}), {64, 3, 64});
  walker.run(toward({1, 0, 2}), 120);
  on_floor.run(toward({1, 0, 2}), 120);
  CHECK(walker.body.standing_on == PartId{0});
  CHECK(horizontal(walker.body.position) == horizontal(on_floor.body.position));
}

TEST_CASE("a body keeps its feet and its speed over hills") {
  const World world = terrain_world(hills);
  for (int yaw = 0; yaw < 360; yaw += 20) {
    Walker walker(world, {64, 50, 64});
    walker.run({}, 60);
    double walked = 0;
    for (int tick = 0; tick < 180; ++tick) {
      const Vec3 from = walker.body.position;
      walker.run(toward(facing_of(yaw)));
      REQUIRE(walker.body.grounded);
      walked += (walker.body.position - from).norm();
    }
    CHECK(walked == near(48, 0.5));
  }
}

TEST_CASE("nobody gets into terrain at any speed") {
  Walker walker(terrain_world(hills), {64, 50, 64});
  RandomPlay play(1);
  for (int tick = 0; tick < 20'000; ++tick) {
    if ((walker.body.position - Vec3(64, 40, 64)).norm() > 100)
      walker.body = {.position = {64, 50, 64}};
    walker.run(play.next(walker.body));
    if (!walker.has_room()) FAIL("tick ", tick);
  }
}

TEST_CASE("a ball and a box stop on terrain") {
  const World world = terrain_world([](int, int) { return 8.0; });
  const double ground = world.bounds().high.y();
  CHECK(world.sweep_ball({30, 90, 30}, 1, {50, -90, 50}, Filter::burstable).value().position.y() ==
        near(ground + 1, 1e-6));
  CHECK(world.sweep_box({30, 90, 30}, {1, 2, 1}, {50, -90, 50}, Filter::collidable)
            .value()
            .position.y() == near(ground + 2, 1e-9));
  CHECK(world.overlap_box({64, 16, 64}, {1, 1, 1}, Filter::collidable) == PartId{0});
}

}  // namespace
}  // namespace reprise::test

#include "tests/motion/walker.hpp"

namespace reprise::test {
namespace {

// As Roblox stores it.
Part in_single_precision(Part part) {
  part.position = part.position.cast<float>().cast<double>();
  part.rotation = part.rotation.cast<float>().cast<double>();
  return part;
}

std::vector<Part> tiles_of_floor(const Mat3& tilt) {
  std::vector<Part> tiles;
  for (int x = -15; x <= 15; ++x) {
    for (int z = -15; z <= 15; ++z) {
      tiles.push_back(
          {.size = {8, 4, 8}, .position = tilt * Vec3(8 * x, -2, 8 * z), .rotation = tilt});
    }
  }
  return tiles;
}

void check_walks_alike(const World& whole, const World& tiled, double tolerance) {
  Random random(1, "tiles");
  Walker a(whole, upward(5));
  Walker b(tiled, upward(5));
  Drive drive;
  for (int tick = 0; tick < 3000; ++tick) {
    if (tick % 30 == 0) drive = toward(facing_of(45 * random.below(8)));
    if (a.body.position.norm() > 80) drive = toward(horizontal(-a.body.position));
    drive.jump = tick % 200 == 100;
    a.run(drive);
    b.run(drive);
    REQUIRE((a.body.position - b.body.position).norm() <= tolerance);
    REQUIRE(a.body.grounded == b.body.grounded);
  }
}

TEST_CASE("a tiled floor walks like a one-piece floor") {
  for (const Vec3& orientation : {Vec3(0, 0, 0), Vec3(0, 33, 0), Vec3(12, 33, -7)}) {
    const Mat3 tilt = rotation_of(orientation);
    const World whole =
        world_of({{.size = {248, 4, 248}, .position = tilt * upward(-2), .rotation = tilt}});
    std::vector<Part> tiles = tiles_of_floor(tilt);
    check_walks_alike(whole, world_of(tiles), orientation.x() == 0 ? 0 : 1e-6);
    for (Part& tile : tiles) tile = in_single_precision(tile);
    check_walks_alike(whole, world_of(tiles), 0.01);

    Mesh triangles;
    for (const Part& tile : tiles_of_floor(Mat3::Identity())) {
      const auto first = static_cast<std::uint32_t>(triangles.vertices.size());
      for (const Vec3& corner : {Vec3(-4, 2, -4), Vec3(4, 2, -4), Vec3(4, 2, 4), Vec3(-4, 2, 4)}) {
        triangles.vertices.emplace_back(tile.position + corner);
      }
      triangles.triangles.push_back({first, first + 1, first + 2});
      triangles.triangles.push_back({first, first + 3, first + 2});
    }
    const Part mesh = {.shape = Shape::mesh, .size = Vec3::Ones(), .rotation = tilt, .model = 0};
    check_walks_alike(whole, world_of({mesh}, {{{triangles}}}), 1e-6);
  }
}

TEST_CASE("nobody sticks on a wall of bricks, at any angle, on the ground or in the air") {
  for (int yaw = 0; yaw < 360; yaw += 9) {
    std::vector<Part> parts = {floor_part()};
    for (int i = -2; i < 40; ++i) {
      for (const double y : {1, 3, 5, 7, 9, 11, 13}) {
        parts.push_back(in_single_precision(turned(block({2, 2, 2}, {2.0 * i, y, -4}), yaw)));
      }
    }
    const World world = world_of(parts);
    for (const double slant : {10.0, 45.0, 85.0}) {
      CAPTURE(yaw);
      CAPTURE(slant);
      Walker walker(world);
      Drive drive = toward(facing_of(yaw - slant));
      for (int tick = 0; tick < 240; ++tick) {
        drive.jump = tick == 120;
        walker.run(drive);
      }
      const double along = walker.body.position.dot(facing_of(yaw - 90));
      REQUIRE(along == near(64 * sin_cos_degrees(slant).sin, 0.4));
    }
  }
}

TEST_CASE("a body that pushes into a corner comes to rest") {
  Random random(1, "corners");
  for (int i = 0; i < 300; ++i) {
    const double yaw = random.between(0, 360);
    const double opening = random.between(15, 85);  // Of each wall, from the middle.
    const double lean = i % 2 == 0 ? 0 : random.between(0, 30);
    const auto wall = [&](double side) {
      const Mat3 rotation = rotation_of({lean, side * (90 - opening), 0});
      return turned({.size = {200, 60, 2},
                     .position = Vec3(0, 0, -20) + rotation * Vec3(0, 0, -1),
                     .rotation = rotation},
                    yaw);
    };
    Walker walker(world_of({floor_part(), wall(1), wall(-1)}));
    const Drive drive = toward(facing_of(yaw + random.between(-0.5, 0.5) * (90 - opening)));
    walker.run(drive, 900);
    const Vec3 resting = walker.body.position;
    CAPTURE(i);
    for (int tick = 0; tick < 20; ++tick) {
      walker.run(drive);
      REQUIRE(walker.body.position == resting);
      REQUIRE(walker.body.velocity == Vec3::Zero());
      REQUIRE(walker.body.grounded);
    }
  }
}

TEST_CASE("a doorway 3 studs wide lets a body through at any angle of its wall") {
  for (int yaw = 0; yaw < 360; ++yaw) {
    Walker walker(world_of({floor_part(), turned(block({20, 9, 1}, {-11.5, 4.5, -6}), yaw),
                            turned(block({20, 9, 1}, {11.5, 4.5, -6}), yaw),
                            turned(block({3, 3, 1}, {0, 7.5, -6}), yaw)}));
    walker.run(toward(facing_of(yaw)), 60);
    CAPTURE(yaw);
    REQUIRE(walker.body.position.dot(facing_of(yaw)) > 15);
  }
}

}  // namespace
}  // namespace reprise::test

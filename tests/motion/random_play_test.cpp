#include "tests/motion/random_play.hpp"

#include "tests/world/oracle.hpp"

namespace reprise::test {
namespace {

constexpr double room_half = 40;

// Tilted parts of all shapes, in a closed room whose six walls are 0.05 thick.
std::vector<Part> cluttered_room(Random& random, const Mat3& tilt) {
  std::vector<Part> parts;
  for (int axis = 0; axis < 3; ++axis) {
    for (const double side : {-room_half, room_half}) {
      Vec3 size = Vec3::Constant(2 * room_half);
      size[axis] = 0.05;
      parts.push_back({.size = size, .position = tilt * Vec3::Unit(axis) * side, .rotation = tilt});
    }
  }
  for (int i = 0; i < 150; ++i) {
    const Part part = random_part(random, {{-45, -45, -45}, {45, 0, 45}}, 16);
    if (part.position.norm() > 18) parts.push_back(part);
  }
  return parts;
}

// By the oracle, with a body smaller by 0.001.
bool is_deep_inside(const std::vector<Part>& parts, const Body& body) {
  const Vec3 centre = body_centre(body.position);
  return std::ranges::any_of(parts, [&](const Part& part) {
    return part.shape != Shape::mesh &&
           (part.position - centre).norm() < part.size.norm() / 2 + 3 &&
           distance_between(part, centre, body_half_size().array() - 0.001) == 0;
  });
}

TEST_CASE("in a million ticks of random play nobody ends inside a solid or passes a thin wall") {
  int grounded = 0;
  for (int seed = 0; seed < 50; ++seed) {
    Random random(seed, "room");
    const Mat3 tilt = seed % 5 == 0 ? Mat3::Identity() : rotation_of(random_within(random, 30));
    const std::vector<Part> parts = cluttered_room(random, tilt);
    Walker walker(world_of(parts, {octahedron()}), Vec3::Zero(),
                  {.max_slope = seed % 3 == 0 ? 50.0 : 89.0});
    RandomPlay play(seed);
    for (int tick = 0; tick < 20'000; ++tick) {
      walker.run(play.next(walker.body));
      const bool in_room =
          (tilt.transpose() * walker.body.position).lpNorm<Eigen::Infinity>() < room_half;
      const bool sound = in_room && walker.has_room() && has_plain_numbers(walker.body) &&
                         (tick % 200 != 0 || !is_deep_inside(parts, walker.body));
      if (!sound) FAIL("seed ", seed, ", tick ", tick, ", in the room: ", in_room);
      grounded += walker.body.grounded;
    }
  }
  CHECK(grounded > 300'000);
}

TEST_CASE("a copied body runs on to the same bits under a controller with nothing cached") {
  Random random(1, "room");
  Walker warm(world_of(cluttered_room(random, rotation_of({5, 20, 0})), {octahedron()}),
              Vec3::Zero());
  RandomPlay play(1);
  for (int tick = 0; tick < 50'000; ++tick) {
    const Drive drive = play.next(warm.body);
    Body copy = warm.body;
    Controller({}, {}).move(warm.world, drive, copy);
    warm.run(drive);
    if (!same_body(warm.body, copy)) FAIL("tick ", tick);
  }
}

TEST_CASE("a controller forgets one world when it is given another") {
  Walker walker(world_of({floor_part()}));
  walker.run({}, 5);
  walker.world = world_of({block({9, 2, 9}, {0, -11, 0})});
  walker.run({}, 60);
  CHECK(walker.body.position.y() == -7);
}

TEST_CASE("a body gets out of any heap of parts") {
  Random random(1, "heaps");
  for (int i = 0; i < 300; ++i) {
    std::vector<Part> parts(30);
    for (Part& part : parts)
      part = random_part(random, {Vec3::Constant(-9), Vec3::Constant(9)}, 16);
    const Walker walker(world_of(parts, {octahedron()}), Vec3::Zero());
    REQUIRE(walker.has_room());
    REQUIRE_FALSE(is_deep_inside(parts, walker.body));
    REQUIRE(walker.body.position.norm() < 30);
  }
}

}  // namespace
}  // namespace reprise::test

#include "sim/maps/load.hpp"
#include "sim/world/index.hpp"
#include "tests/motion/random_play.hpp"
#include "tests/support/sandbox.hpp"

namespace reprise::test {
namespace {

World real_world(const std::string& keys) {
  return *load_map(parse_yaml("file: " + keys, {}), real_maps_folder() / "scenario.yaml").world;
}

// Near the parts, and often in them.
Vec3 random_start(const World& world, Random& random) {
  const Index& index = *world.index();
  const Bounds bounds = index.bounds_of(random.below(static_cast<int>(index.solids().size())));
  return random_between(random, bounds.low, bounds.high) + random_within(random, 6);
}

// A body that comes down in a straight line has no floor between its old centre and its new one.
bool fell_through(const World& world, const Body& before, const Body& after) {
  const Vec3 motion = after.position - before.position;
  return horizontal(motion).norm() < 0.5 && motion.y() < 0 &&
         world.raycast(body_centre(before.position), motion, Filter::collidable);
}

TEST_CASE("on real maps nobody ends inside a solid or under a floor, and caches change nothing" *
          doctest::skip(!has_real_maps())) {
  for (const std::string keys :
       {"chaos-canyon.rbxl", "longest-yard.rbxl", "sword-fight-dark.rbxl", "dodge-stuff.rbxl",
        "king-of-the-hill.rbxmx", "nexus-lobby.rbxmx", "first-game-map.rbxm",
        "libre-duel.rbxl\nroot: ServerStorage/Maps/Bridge", "chickynoid.rbxl", "twin.rbxl",
        "zdm2.glb\nscale: 4"}) {
    const World world = real_world(keys);
    Random random(1, "starts");
    int grounded = 0;
    for (int life = 0; life < 60; ++life) {
      Walker walker(world, random_start(world, random));
      RandomPlay play(life);
      for (int tick = 0; tick < 200; ++tick) {
        const Drive drive = play.next(walker.body);
        const Body before = walker.body;
        Body cold = before;
        Controller({}, {}).move(world, drive, cold);
        walker.run(drive);
        const bool sound = walker.has_room() && has_plain_numbers(walker.body) &&
                           same_body(walker.body, cold) &&
                           !fell_through(world, before, walker.body);
        if (!sound) FAIL(keys, ", life ", life, ", tick ", tick, ", room: ", walker.has_room());
        grounded += walker.body.grounded;
      }
    }
    CHECK_MESSAGE(grounded > 1000, keys);
  }
}

}  // namespace
}  // namespace reprise::test

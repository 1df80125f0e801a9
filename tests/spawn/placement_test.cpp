#include "sim/core/trig.hpp"
#include "tests/spawn/arenas.hpp"

namespace reprise::test {
namespace {

using enum SpawnLayout;

// The rule as the article words it, for a player counted from 0.
Vec3 article_point(double width, double depth, int players, int player) {
  const double k = std::ceil(players / 4.0);
  const double dx = width / (2 * k + 1);
  const double dz = depth / (2 * k + 1);
  const double side = player % 2 == 0 ? -k : k;
  const int pair = player / 2;
  const double o = 1 - k + 2 * std::fmod(pair, k);
  return pair < k ? Vec3(side * dx, -1, o * dz) : Vec3(o * dx, -1, side * dz);
}

std::vector<int> missing_rays(const std::vector<Spawn>& spawns) {
  std::vector<int> players;
  for (int player = 0; player < std::ssize(spawns); ++player) {
    if (!spawns[player].hit) players.push_back(player + 1);
  }
  return players;
}

}  // namespace

TEST_CASE("the ring follows the article's rule on square, wide, deep and rotated bases") {
  for (const Vec3& shape :
       {Vec3(200, 0, 200), Vec3(400, 0, 120), Vec3(120, 0, 400), Vec3(300, 37, 120)}) {
    const LoadedMap loaded = base_of(shape.x(), shape.z(), "", shape.y());
    const Eigen::AngleAxisd turn(shape.y() * 3.141592653589793 / 180, Vec3::UnitY());
    for (int players = 1; players <= 64; ++players) {
      const std::vector<Spawn> spawns = spawns_on(loaded, ring, players);
      REQUIRE(std::ssize(spawns) == players);
      for (int player = 0; player < players; ++player) {
        const Spawn& spawn = spawns[player];
        const Vec3 point = turn * article_point(shape.x(), shape.z(), players, player);
        CHECK((spawn.point - point).norm() < 1e-9);
        CHECK((spawn.position - point - upward(4)).norm() < 1e-9);
        CHECK((facing_of(spawn.yaw) + horizontal(point).normalized()).norm() < 1e-9);
      }
    }
  }
}

TEST_CASE("on a plain square base both layouts give the same bits") {
  const LoadedMap loaded = base_of(221.4, 221.4);
  for (int players = 1; players <= 64; ++players) {
    CHECK(std::ranges::equal(spawns_on(loaded, ring, players), spawns_on(loaded, original, players),
                             {}, &Spawn::position, &Spawn::position));
  }
}

TEST_CASE("the original's last row falls off a wide base, and the ring's does not") {
  const LoadedMap loaded = base_of(221.4, 196.2);
  CHECK(missing_rays(spawns_on(loaded, original, 8)) == std::vector{6, 8});
  CHECK(missing_rays(spawns_on(loaded, original, 12)) == std::vector{8, 10, 12});
  CHECK(spawns_on(loaded, original, 8)[5].position.y() == 99);
  CHECK(missing_rays(spawns_on(loaded, ring, 8)).empty());
  CHECK(missing_rays(spawns_on(loaded, ring, 12)).empty());
}

TEST_CASE("the original ignores rotation and stands on what does not collide") {
  CHECK(missing_rays(spawns_on(base_of(90, 30, "", 90), original, 2)) == std::vector{1, 2});
  const LoadedMap foggy =
      base_of(90, 90, "{position: [-30, 20, 0], size: [9, 2, 9], can_collide: no}");
  CHECK(spawns_on(foggy, original, 1)[0].position == Vec3(-30, 24, 0));
  CHECK(spawns_on(foggy, ring, 1)[0].position == Vec3(-30, 3, 0));
}

TEST_CASE("a player stands on an obstacle, a roof or a slope under the point") {
  for (const SpawnLayout layout : {ring, original}) {
    const auto height_over = [&](const std::string& part) {
      const LoadedMap loaded = base_of(90, 90, part);
      const Spawn spawn = spawns_on(loaded, layout, 1)[0];
      CHECK((stands_clear(loaded, spawn) && !spawn.moved));
      return spawn.position.y() - root_above_feet;
    };
    CHECK(height_over("{size: [4, 6, 4], position: [-30, 3, 0]}") == 6);
    CHECK(height_over("{size: [20, 1, 20], position: [-30, 12, 0]}") == 12.5);
    // The slope is 1 in 2, so it is half a stud higher under the body's edge.
    CHECK(height_over("{shape: wedge, size: [9, 10, 20], position: [-30, 5, 0]}") ==
          near(5.5, 0.01));
  }
}

TEST_CASE("without room, the ring moves a player to the nearest place and the original does not") {
  const LoadedMap loaded = base_of(90, 90, "{size: [10, 300, 40], position: [-32, 150, 0]}");
  const Spawn stuck = spawns_on(loaded, original, 1)[0];
  CHECK((stuck.no_room && !stuck.moved && stuck.position == Vec3(-30, 3, 0)));
  const Spawn moved = spawns_on(loaded, ring, 1)[0];
  CHECK((moved.no_room && moved.moved && stands_clear(loaded, moved)));
  CHECK((moved.position - Vec3(-26, 3, 0)).norm() == near(0, 0.51));
}

TEST_CASE("holes, roofs, towers and lava leave 1 to 64 players standing") {
  const LoadedMap loaded = map_in("", R"(parts:
    - {name: Base, size: [180, 2, 180], position: [0, -1, 0], can_collide: false, can_query: false}
    - {name: Floor, size: [140, 2, 180], position: [20, -1, 0]}
    - {name: Tower, size: [30, 400, 30], position: [70, 200, 0]}
    - {name: Roof, size: [60, 1, 40], position: [0, 9, 70]}
    - {name: Lava, size: [60, 1, 40], position: [0, 0.5, -70], kills: true})");
  CHECK(missing_rays(spawns_on(loaded, original, 4)) == std::vector{1});
  for (int players = 1; players <= 64; ++players) {
    const std::vector<Spawn> spawns = spawns_on(loaded, ring, players);
    CHECK((spawns[0].moved && !spawns[0].hit));
    for (const Spawn& spawn : spawns) {
      CHECK(stands_clear(loaded, spawn));
      CHECK(!loaded.world->part(spawn.ground).kills);
      CHECK(std::ranges::count_if(spawns, [&](const Spawn& other) {
              return (other.position - spawn.position).norm() < 4;
            }) == 1);
    }
  }
}

TEST_CASE("a base without any ground is an error") {
  const LoadedMap loaded = map_in("", "parts: [{name: Base, size: [90, 2, 90], can_collide: no}]");
  CHECK(refusal([&] { spawns_on(loaded, ring, 2); }) ==
        saying("\"Base\" has no place with ground"));
  CHECK(refusal([&] { spawns_on(map_in("", "parts: []"), ring, 2); }) == saying("no place"));
  CHECK(refusal([&] { spawns_on(loaded, pads, 2); }) == saying("needs a SpawnLocation"));
}

TEST_CASE("a cylinder laid flat is a round base") {
  const LoadedMap loaded = map_in(
      "", "parts: [{name: Base, shape: cylinder, size: [2, 90, 90], orientation: [0, 0, 90]}]");
  for (const Spawn& spawn : spawns_on(loaded, ring, 4)) {
    CHECK(horizontal(spawn.position).norm() == near(30, 1e-9));
    CHECK(spawn.position.y() == near(4, 1e-9));
  }
}

TEST_CASE("players take the pads in turn, and share one side by side") {
  const LoadedMap loaded = base_of(200, 200, R"(
    {name: West, size: [6, 1, 6], position: [-40, 0.5, 0], spawn_pad: true},
    {name: East, size: [6, 1, 6], position: [40, 0.5, 0], spawn_pad: true},
    {name: Roof, size: [200, 1, 200], position: [0, 10, 0]})");
  const std::vector<Spawn> spawns = spawns_on(loaded, pads, 3);
  CHECK(spawns[0].position == Vec3(-40, 4, 0));
  CHECK(spawns[1].position == Vec3(40, 4, 0));
  CHECK(spawns[1].yaw == 90);
  CHECK(stands_clear(loaded, spawns[2]));
  CHECK((spawns[2].position - spawns[0].position).norm() == near(4.25, 0.3));
}

}  // namespace reprise::test

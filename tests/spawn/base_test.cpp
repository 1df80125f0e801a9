#include "tests/spawn/arenas.hpp"

namespace reprise::test {
namespace {

const std::string hall = R"(
    {name: Hall/Floor, size: [100, 2, 80], position: [0, 199, 0]},
    {name: Hall/Roof, size: [110, 2, 90], position: [0, 221, 0]},
    {name: Hall/Wall, size: [2, 20, 80], position: [49, 210, 0]},
    {name: Hall/Wall, size: [2, 20, 80], position: [-49, 210, 0]},
    {name: Hall/Wall, size: [100, 20, 2], position: [0, 210, 39]},
    {name: Hall/Wall, size: [100, 20, 2], position: [0, 210, -39]},
    {name: Hall/Lamp/Base, size: [2, 1, 2], position: [0, 200.5, 0]},
    {name: Lobby/Floor, size: [30, 2, 30], position: [900, 0, 0]},)";

std::string grounds_of(const LoadedMap& loaded) {
  std::vector<std::string> paths;
  for (const Spawn& spawn : spawns_on(loaded, SpawnLayout::ring, 8)) {
    CHECK(stands_clear(loaded, spawn));
    paths.push_back(loaded.world->part(spawn.ground).path);
  }
  return std::ranges::count(paths, paths[0]) == 8 ? paths[0] : "several";
}

}  // namespace

TEST_CASE("without a base, players start in the main room, and not on its roof or in the lobby") {
  const LoadedMap loaded = map_in("", "parts: [" + hall + "]");
  CHECK(grounds_of(loaded) == "Hall/Floor");
  CHECK(loaded.base_choice == saying("the main walkable area"));
  CHECK(spawns_on(loaded, SpawnLayout::original, 1)[0].position.y() == 225);
}

TEST_CASE("lethal and invisible floors are not the main area") {
  for (const std::string kind : {"kills: true", "transparency: 1"}) {
    std::string parts = "parts: [" + hall;
    parts += "{name: Pit, size: [400, 2, 400], " + kind + "}]";
    CHECK(grounds_of(map_in("", parts)) == "Hall/Floor");
  }
}

TEST_CASE("the base is the one asked for, else the one named so") {
  const std::string parts = "parts: [" + hall + "{name: baseplate, size: [64, 2, 64]}]";
  CHECK(grounds_of(map_in("", parts)) == "baseplate");
  CHECK(grounds_of(map_in("", "{base: Roof, " + parts + "}")) == "Hall/Roof");
  CHECK(grounds_of(map_in("", "{base: Lobby, " + parts + "}")) == "Lobby/Floor");
  CHECK(grounds_of(map_in("", "{base: Hall, " + parts + "}")) == "Hall/Floor");
}

TEST_CASE("of several bases, the account says which was taken") {
  const LoadedMap loaded = map_in("", R"(parts:
    - {name: Base, size: [50, 2, 50]}
    - {name: Base, size: [80, 2, 80], position: [200, 0, 0]})");
  CHECK(loaded.base_choice == saying("of 2 such parts, the one at [200, 0, 0]"));
}

TEST_CASE("markers that do not collide are no base, but can be pads") {
  const std::string parts = R"(parts: [{name: Floor, size: [90, 2, 90], position: [0, -1, 0]},
    {name: Starts/Strip, position: [20, 5, 0], can_collide: no}]})";
  CHECK(refusal([&] { map_in("", "{base: Starts, " + parts); }) ==
        saying("no part of \"Starts\" collides"));
  CHECK(spawns_on(map_in("", "{pads: Starts, " + parts), SpawnLayout::pads, 1)[0].position ==
        Vec3(20, 3, 0));
}

TEST_CASE("a ledge behind a narrow passage does not stretch the area") {
  const LoadedMap loaded = map_in("", R"(parts:
    - {name: Floor, size: [100, 2, 100]}
    - {name: Passage, size: [6, 2, 30], position: [0, 0, 65]}
    - {name: Ledge, size: [80, 2, 6], position: [0, 0, 83]})");
  CHECK(loaded.world->map().base->size == Vec3(100, 2, 100));
  CHECK(grounds_of(loaded) == "Floor");
}

TEST_CASE("on endless ground, players start around what is built") {
  const LoadedMap loaded = map_in("", R"(parts:
    - {name: Field, size: [4000, 2, 4000]}
    - {name: Hut, size: [10, 10, 10], position: [1000, 6, 500]}
    - {name: Shed, size: [10, 10, 10], position: [1020, 6, 500]})");
  for (const Spawn& spawn : spawns_on(loaded, SpawnLayout::ring, 8)) {
    CHECK((spawn.position - Vec3(1000, 4, 500)).norm() == near(230, 70));
  }
}

TEST_CASE("players are spread along a narrow walkway") {
  const LoadedMap loaded = map_in("", R"(parts:
    - {name: Plank, size: [200, 1, 4]}
    - {name: Plank, size: [4, 1, 200], position: [98, 0, 98]})");
  CHECK(grounds_of(loaded) == "Plank");
  const std::vector<Spawn> spawns = spawns_on(loaded, SpawnLayout::ring, 8);
  for (std::size_t a = 0; a < spawns.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b)
      CHECK((spawns[a].position - spawns[b].position).norm() > 12);
  }
}

}  // namespace reprise::test

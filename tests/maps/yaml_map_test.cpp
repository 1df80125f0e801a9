#include "sim/maps/yaml_map.hpp"

#include "sim/maps/contents.hpp"
#include "tests/maps/loading.hpp"
#include "tests/maps/place_writer.hpp"

namespace reprise::test {
namespace {

const std::string village = R"(
parts:
  - {name: Ground, size: [100, 2, 60], position: [0, -1, 0], color: "#0f0"}
  - {name: House/Roof, shape: Corner Wedge, size: [8, 4, 8], position: [0, 12, 0], orientation: [0, 90, 0]}
  - {name: House/Door.Left, size: [3, 7, 1], position: [0, 3.5, 4], can_collide: no, color: [255, 128, 0]}
  - {name: Trees/Oak 1/Trunk, shape: cylinder, size: [9, 2, 2], position: [20, 4, 0], orientation: [12.5, 33, 90]}
  - {name: Trees/Oak 2/Trunk, position: [30, 4, 0], destroyable: true}
  - {name: LavaPit, size: [5, 0.01, 5], position: [-20, 0, 0], spawn_pad: true}
pickups:
  - {kind: Speed, position: [1, 2, 3]}
)";

LoadedMap village_with(const std::string& keys) { return map_from(village, "village.yaml", keys); }

std::string refusal_of_part(const std::string& part) {
  return refusal([&] { map_from("parts: [" + part + "]", "m.yaml"); });
}

}  // namespace

TEST_CASE("without a map there is a flat Base whose top is at 0") {
  for (const char* map : {"", "{pickups: [{kind: health, position: [0, 1, 0]}]}"}) {
    const LoadedMap loaded = map_in("", map);
    CHECK(paths_of(loaded) == "Base");
    CHECK(distance_to_hit(loaded, {1023, 10, -1023}, {0, -20, 0}) == 10);
    CHECK(distance_to_hit(loaded, {1025, 10, 0}, {0, -20, 0}) == -1);
    CHECK(loaded.world->map().base->size.x() == 2048);
  }
}

TEST_CASE("a YAML map gives its parts and pickups") {
  const LoadedMap loaded = village_with("");
  CHECK(loaded.world->map().name == "village");
  CHECK(loaded.files.size() == 1);
  CHECK(part_of(loaded, "Ground").color == 0x00ff00);
  CHECK(part_of(loaded, "Door.Left").color == 0xff8000);
  CHECK(!part_of(loaded, "Door.Left").can_collide);
  CHECK(part_of(loaded, "Roof").shape == Shape::corner_wedge);
  CHECK(Vec3(part_of(loaded, "Roof").rotation * Vec3(0, 0, -1)) == Vec3(-1, 0, 0));
  CHECK(part_of(loaded, "LavaPit").size.y() == 0.05);
  CHECK(part_of(loaded, "LavaPit").spawn_pad);
  CHECK(loaded.world->map().pickups.at(0).kind == PickupKind::speed);
}

TEST_CASE("parts are found as Studio, scripts and people name them") {
  const LoadedMap loaded = village_with("");
  for (const char* typed : {"Trees/Oak 2/Trunk", "Oak 2/Trunk", "oak2/TRUNK", "Trees\\Oak 2\\Trunk",
                            "Workspace/Trees/Oak 2/Trunk", "game.Workspace.Trees.Oak 2.Trunk"}) {
    CHECK(part_of(loaded, typed).path == "Trees/Oak 2/Trunk");
  }
  CHECK(part_of(loaded, "Trunk").path == "Trees/Oak 1/Trunk");
  CHECK(refusal([&] { part_of(loaded, "Grond"); }) == saying("did you mean \"Ground\"?"));
  CHECK(refusal([&] { part_of(loaded, "runk"); }) == saying("no part of the map matches"));
  CHECK(refusal([&] { part_of(loaded, "House"); }) ==
        saying("name a part, such as \"House/Roof\""));
}

TEST_CASE("patterns match runs of whole names") {
  CHECK(paths_of(village_with("exclude: [Trees, house/*]")) == "Ground LavaPit");
  CHECK(paths_of(village_with("exclude: [Trees/**/Trunk, House, 'G?ound']")) == "LavaPit");
  CHECK(paths_of(village_with("exclude: ['Oak *', House, '*Pit']")) == "Ground");
  CHECK(part_of(village_with("kills: Lava*"), "LavaPit").kills);
  CHECK(!part_of(village_with("kills: Lava*"), "Ground").kills);
  CHECK(refusal([] { village_with("kills: Lava"); }) == saying("scenario.yaml: no part"));
  CHECK(refusal([] { village_with("exclude: Trees/Trunk"); }) == saying("no part"));
}

TEST_CASE("root and scale apply to the file, and not to the parts beside it") {
  const LoadedMap loaded =
      village_with("root: Trees, scale: 2, parts: [{name: Extra, position: [1, 1, 1]}]");
  CHECK(paths_of(loaded) == "Oak 1/Trunk Oak 2/Trunk Extra");
  CHECK(part_of(loaded, "Trunk").position == Vec3(40, 8, 0));
  CHECK(part_of(loaded, "Trunk").size == Vec3(18, 4, 4));
  CHECK(part_of(loaded, "Extra").position == Vec3(1, 1, 1));
}

TEST_CASE("a written map reads back to the same bits") {
  std::vector<Item> place = sample_place();
  const auto floor = [](int, int y, int) { return y == -8 ? 200 : 0; };
  place[0].children.push_back(
      folder("Terrain", "Terrain", {}, {{"SmoothGrid", Blob{smooth_grid(floor)}}}));
  place[0].children.push_back(
      brick("Part", "a: \"b\" #\n\xff", {1.1F, 1, 1}, {},
            {{"CFrame", CFrame{{0.1F, 9, 0}, {0.6F, 0, 0.8F, 0, 1, 0, -0.8F, 0, 0.6F}}}}));
  for (const LoadedMap& loaded : {village_with(""), map_from(binary_place(place))}) {
    const Map& map = loaded.world->map();
    const LoadedMap again = map_from(map_as_yaml(map), "again.yaml");
    CHECK(same_parts(map, again.world->map()));
    CHECK(again.world->map().pickups.size() == map.pickups.size());
    CHECK(again.world->map().base->centre == map.base->centre);

    const std::vector chosen = {static_cast<PartId>(map.parts.size() - 4), PartId{1}};
    CHECK(same_parts(select_parts(map, chosen),
                     map_from(map_as_yaml(map, chosen), "some.yaml").world->map()));
  }
}

TEST_CASE("a part may stand before its model, and has its size unless it gives one") {
  const LoadedMap loaded = map_from(R"(
parts:
  - {name: Plain, shape: mesh, model: sail}
  - {name: Box}
  - {name: Sized, shape: mesh, model: Sail, size: [7, 8, 9]}
models:
  sail: {size: [1, 2, 3], pieces: [{vertices: [[0, 0, 0], [0, 0, 1], [1, 0, 0]], triangles: [[0, 1, 2]]}]}
)",
                                    "m.yaml");
  CHECK(paths_of(loaded) == "Plain Box Sized");
  CHECK(part_of(loaded, "Plain").size == Vec3(1, 2, 3));
  CHECK(part_of(loaded, "Sized").size == Vec3(7, 8, 9));
  CHECK(part_of(loaded, "Sized").model == 0);
}

TEST_CASE("each distinct map is loaded once") {
  MapLoader loader;
  const auto load = [&](const char* map) { return loader.load(parse_yaml(map, {}), "a.yaml"); };
  CHECK(load("parts: [{name: A}]") == load("{parts: [{name: A}]}"));
  CHECK(load("parts: [{name: A}]") != load("parts: [{name: B}]"));
}

TEST_CASE("a faulty YAML map is refused with its place and cure") {
  CHECK(refusal_of_part("{sise: [1, 1, 1]}") ==
        saying("m.yaml:1:10: unknown key \"sise\" in a part; did you mean \"size\"?"));
  CHECK(refusal_of_part("{size: [1, 0, 1]}") == saying("size"));
  CHECK(refusal_of_part("{shape: wege}") == saying("did you mean \"wedge\"?"));
  CHECK(refusal_of_part("{position: [2e6, 0, 0]}") == saying("position"));
  CHECK(refusal_of_part("{color: }") == saying("# starts a comment"));
  CHECK(refusal_of_part("{shape: hulls, model: Arch}") == saying("add it under models"));
  CHECK(refusal_of_part("{rotation: [[1, 0, 0], [0, 1, 0], [0, 0, -1]]}") == saying("matrix"));
  CHECK(refusal([] { village_with("scale: 10000, base: Cellar"); }) == saying("no part"));
  CHECK(refusal([] { map_from("map: m.yaml\nplayers: []", "s.yaml"); }) == saying("is a scenario"));
  CHECK(refusal([] { map_in("", "{parts: [], root: A}"); }) == saying("add `file`"));
  CHECK(refusal([] { map_in("", "nowhere.yaml"); }) == saying("scenario.yaml: cannot read"));
  CHECK(refusal([] { map_from("parts: [{position: [500, 0, 0]}]", "m.yaml", "scale: 10000"); }) ==
        saying("beyond the limit"));
}

}  // namespace reprise::test

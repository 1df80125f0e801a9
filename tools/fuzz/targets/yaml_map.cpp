#include "sim/maps/yaml_map.hpp"

#include "sim/maps/load.hpp"
#include "sim/maps/roblox/place.hpp"
#include "tests/maps/place_writer.hpp"
#include "tools/fuzz/target.hpp"

namespace reprise::fuzz {

std::vector<std::string> seeds() {
  const auto place = roblox::read_xml(test::xml_place(test::sample_place()), {});
  const std::string json = R"({"parts": [{"name": "a, #b", "size": [1, 2, 3]}, {}], "name": "m"})";
  return {json, map_as_yaml(roblox::map_of(place, {}, nullptr).map), R"(base: Hall
exclude: ['**/L?mp*']
kills: Lava
parts:
  - &floor {name: Hall/Floor, size: [9, 1, 9], color: red, orientation: "0, 30, 5"}
  - <<: *floor
    name: Hall/Lamp
  - {name: Lava, shape: mesh, model: m, color: [1, 2, 3], spawn_pad: yes}
pickups: [{kind: speed, position: [0, 1, 0]}]
models: {m: {size: [1, 1, 1], pieces: [{vertices: [[0, 0, 0], [0, 0, 1], [1, 0, 0]], triangles: [[0, 1, 2]]}]}}
)"};
}

void read_input(std::string_view bytes) {
  std::optional<Map> streamed;
  try {
    streamed = read_yaml_map(std::string(bytes), {}).map;
  } catch (const InputError&) {
    streamed.reset();  // It may yet be a scenario's map, which has more keys.
  }
  const Node node = parse_yaml(bytes, {});
  if (streamed) {
    Map whole = {.name = streamed->name};
    add_yaml_parts(node, whole);
    require(map_as_yaml(whole) == map_as_yaml(*streamed), "streaming changes no part");
  }
  if (!node.is_map() || node.find("file") != nullptr) return;  // It could name any file.
  const LoadedMap loaded = load_map(node, {});
  use_world(*loaded.world);

  const std::string written = map_as_yaml(loaded.world->map());
  Map again = {.name = loaded.world->map().name, .base = loaded.world->map().base};
  try {
    add_yaml_parts(parse_yaml(written, {}), again);
  } catch (const InputError&) {
    require(false, "a written map reads back");
  }
  require(map_as_yaml(again) == written, "a written map reads back the same");
}

}  // namespace reprise::fuzz

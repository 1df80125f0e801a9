#include "sim/core/trig.hpp"
#include "sim/maps/census.hpp"
#include "sim/maps/yaml_map.hpp"
#include "sim/report/report.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"
#include "tools/cli/json.hpp"
#include "tools/cli/map_options.hpp"
#include "tools/cli/run_options.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

Json map_json(const LoadedMap& loaded) {
  const World& world = *loaded.world;
  const MapCensus census = census_of(world.map());
  Json json = {
      {"name", world.map().name},
      {"parts", census.parts},
      {"collidable", census.collidable},
      {"triangles", census.triangles},
      {"bounds", {{"min", json_of(world.bounds().low)}, {"max", json_of(world.bounds().high)}}},
      {"shapes", Json::object()},
      {"lethal", census.lethal},
      {"destroyable", census.destroyable},
      {"spawn_pads", census.spawn_pads},
      {"pickups", world.map().pickups.size()},
      {"settings", Json::object()},
      {"base", base_json(loaded)},
      {"remarks", loaded.remarks},
  };
  for (std::size_t shape = 0; shape < census.by_shape.size(); ++shape) {
    json["shapes"][std::string(enum_names<Shape>[shape])] = census.by_shape[shape];
  }
  for (const auto& [key, value] : loaded.settings) json["settings"][key] = json_of(value);
  return json;
}

std::vector<std::vector<std::string>> map_summary(const LoadedMap& loaded) {
  const World& world = *loaded.world;
  const MapCensus census = census_of(world.map());
  std::vector<std::string> shapes;
  for (std::size_t shape = 0; shape < census.by_shape.size(); ++shape) {
    if (census.by_shape[shape] == 0) continue;
    shapes.push_back(fmt::format("{} {}", census.by_shape[shape], enum_names<Shape>[shape]));
  }
  std::vector<std::vector<std::string>> rows = {
      {"parts", fmt::format("{}, of which {} collide", census.parts, census.collidable)},
      {"shapes", fmt::format("{}", fmt::join(shapes, ", "))},
      {"bounds", short_text(world.bounds().low) + " to " + short_text(world.bounds().high)},
      {"base", loaded.base_choice},
  };
  const auto add_count = [&](const char* label, std::size_t count) {
    if (count > 0) rows.push_back({label, std::to_string(count)});
  };
  add_count("triangles", census.triangles);
  add_count("spawn pads", census.spawn_pads);
  add_count("lethal", census.lethal);
  add_count("destroyable", census.destroyable);
  add_count("pickups", world.map().pickups.size());
  for (const auto& [key, value] : loaded.settings) {
    rows.push_back({"setting", key + " = " + short_text(value)});
  }
  for (const std::string& text : loaded.remarks) rows.push_back({"note", text});
  return rows;
}

void list_parts(const Map& map, const std::string& pattern, bool as_json) {
  Json json = Json::array();
  std::vector<std::vector<std::string>> rows = {{"part", "shape", "size", "position", ""}};
  for (const PartId id : parts_matching(map, pattern, option_place("list", pattern))) {
    const Part& part = map.parts[static_cast<std::size_t>(id)];
    if (!as_json) {
      rows.push_back({printable(part.path), std::string(name_of(part.shape)), short_text(part.size),
                      short_text(part.position), part.can_collide ? "" : "does not collide"});
      continue;
    }
    json.push_back({{"name", part.path},
                    {"shape", name_of(part.shape)},
                    {"size", json_of(part.size)},
                    {"position", json_of(part.position)},
                    {"orientation", json_of(orientation_of(part.rotation))}});
    for (const auto& [key, flag] : part_flags) json.back()[std::string(key)] = part.*flag;
  }
  as_json ? print_json(json) : print_table(rows);
}

Status describe_map(const Arguments& arguments) {
  const LoadedMap loaded = map_of(arguments);
  const Map& map = loaded.world->map();
  const auto yaml = output_path(arguments, "write", loaded.files);
  const auto page = output_path(arguments, "html", loaded.files);
  if (yaml) write_file(*yaml, map_as_yaml(map));
  if (page) {
    const report::Table summary = {.columns = {"", ""}, .rows = map_summary(loaded)};
    write_file(*page, report_page({map.name, "", {report::MapView{.map = &map}, summary}}));
  }
  if (const auto pattern = arguments.text("list")) {
    list_parts(map, *pattern, arguments.has("json"));
  } else if (arguments.has("json")) {
    print_json(map_json(loaded));
  } else {
    print("{}\n", styled(Style::strong, printable(map.name)));
    print_table(map_summary(loaded), "  ");
  }
  return Status::fine;
}

}  // namespace

Command map_command() {
  return {
      .name = "map",
      .summary = "Say what a map holds, and what was approximated or left out",
      .operands = "MAP",
      .about =
          "MAP is a Roblox place or model (.rbxl, .rbxm, .rbxlx, .rbxmx), a mesh (.obj, "
          ".gltf, .glb) or a YAML map. Of a place, Workspace is loaded unless --root names "
          "another branch.",
      .options = with_map_options({
          {"list", "PATTERN", "List the parts whose paths match; '*' lists all"},
          {"write", "FILE", "Write the parts as a YAML map"},
          {"html", "FILE", "Write a page that shows the map"},
          json_option,
      }),
      .examples = {"reprise map game.rbxl --root ServerStorage/Maps/Bridge",
                   "reprise map game.rbxl --list 'Lava*'"},
      .run = describe_map,
  };
}

}  // namespace reprise::cli

// Reads all the files of a run, once.
#include <algorithm>

#include <fmt/format.h>

#include "sim/scenario/from_replay.hpp"
#include "sim/scenario/scenario.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

constexpr std::size_t most_maps = 100;
constexpr auto map_extensions =
    names(".rbxl", ".rbxm", ".rbxlx", ".rbxmx", ".obj", ".gltf", ".glb");

std::vector<std::shared_ptr<const LoadedMap>> load_maps(const Node& document, const Path& file,
                                                        MapLoader& loader) {
  const Node* map = document.find("map");
  if (map == nullptr) return {loader.load({}, file)};
  if (!map->is_list()) return {loader.load(*map, file)};
  if (map->children.empty() || map->children.size() > most_maps) {
    fail(map->place, fmt::format("a list of maps needs from 1 to {} of them", most_maps));
  }
  if (map->children.size() > 1 && document.find("round") == nullptr) {
    fail(map->place,
         "only rounds pick from a list of maps; add `round: {count: 1}`, or name one map");
  }
  std::vector<std::shared_ptr<const LoadedMap>> maps;
  maps.reserve(map->children.size());
  for (const Node& entry : map->children) maps.push_back(loader.load(entry, file));
  return maps;
}

// One set of rules serves all rounds, so places must agree on those that the scenario leaves open.
std::vector<Assignment> place_settings(std::span<const std::shared_ptr<const LoadedMap>> maps,
                                       std::span<const Assignment> later, const Place& place) {
  std::vector<Assignment> assignments;
  const Rules defaults;
  const RuleList rules = list_rules(defaults);
  const auto value_on = [](const LoadedMap& map, const Rule& rule) {
    const auto stored =
        std::ranges::find(map.settings, rule.key, &std::pair<std::string, Value>::first);
    return stored == map.settings.end() ? rule.get() : stored->second;
  };
  for (const Rule& rule : rules) {
    if (std::ranges::any_of(later,
                            [&](const Assignment& own) { return same_name(own.key, rule.key); }))
      continue;
    const Value value = value_on(*maps.front(), rule);
    for (const auto& map : maps) {
      if (value_on(*map, rule) == value) continue;
      fail(place, fmt::format("the maps disagree on {}: {} and {}; set it under `rules`", rule.key,
                              short_text(value), short_text(value_on(*map, rule))));
    }
    if (value != rule.get()) assignments.push_back(assignment_of(rule.key, value, place));
  }
  return assignments;
}

}  // namespace

RunFile::RunFile(const Path& file, MapLoader& maps) : file_(file) {
  if (is_replay_file(file)) {
    recording_ = std::make_shared<const Scenario>(scenario_of_replay(file));
    return;
  }
  if (find_name(path_text(file.extension()), map_extensions)) {
    fail(place_of(file),
         "this is a map; name it under `map` in a scenario, or give it to "
         "`reprise map`, `spawns` or `reach`");
  }
  document_ = load_yaml(file);
  read_document(maps);
}

RunFile::RunFile(Node document, const Path& file, MapLoader& maps)
    : file_(file), document_(std::move(document)) {
  read_document(maps);
}

void RunFile::read_document(MapLoader& maps) {
  if (!document_.is_map()) {
    fail(place_of(file_),
         "this is neither a replay nor a scenario, which is YAML with `duration` and `players`");
  }
  if (const Node* parts = document_.find("parts")) {
    fail(parts->key_place, "`parts` belong to a map; a scenario names its map under `map`");
  }
  document_.allow_keys(scenario_keys, "a scenario");
  maps_ = load_maps(document_, file_, maps);
  if (const Node* use = document_.find("use")) own_.use_all(*use, file_);
  if (const Node* rules = document_.find("rules")) flatten_rules(*rules, own_.assignments);

  if (std::ranges::any_of(maps_, [](const auto& map) { return !map->settings.empty(); })) {
    const std::vector<Assignment> stored =
        place_settings(maps_, own_.assignments, document_.require("map").place);
    own_.assignments.insert(own_.assignments.begin(), stored.begin(), stored.end());
  }
}

}  // namespace reprise

#include "sim/maps/load.hpp"

#include <fmt/core.h>

#include "sim/maps/base.hpp"
#include "sim/maps/file.hpp"
#include "sim/maps/limits.hpp"
#include "sim/maps/yaml_map.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

Part flat_base() { return {.path = "Base", .size = {2048, 16, 2048}, .position = {0, -8, 0}}; }

// One pattern, or a list of them.
std::vector<bool> matched_by(const Node& patterns, const Map& map) {
  std::vector<bool> matched(map.parts.size());
  for (const Node& pattern : patterns.is_scalar() ? std::span(&patterns, 1) : patterns.as_list()) {
    for (const PartId id : parts_matching(map, pattern.as_text(), pattern.place)) {
      matched[static_cast<std::size_t>(id)] = true;
    }
  }
  return matched;
}

void exclude_parts(const Node* patterns, MapContents& contents) {
  const std::vector<bool> excluded =
      matched_by(patterns != nullptr ? *patterns : Node(), contents.map);
  const auto remarks = remarks_on_kept_parts(contents.map, contents.caveats, excluded);
  contents.remarks.insert(contents.remarks.end(), remarks.begin(), remarks.end());
  if (patterns == nullptr) return;
  std::vector<PartId> kept = all_parts(contents.map);
  const auto count =
      std::erase_if(kept, [&](PartId id) { return excluded[static_cast<std::size_t>(id)]; });
  contents.map = select_parts(contents.map, kept);
  contents.remarks.push_back(fmt::format("left out {}, as asked", counted(count, "part")));
}

void set_flag(bool Part::* flag, const Node& patterns, Map& map) {
  const std::vector<bool> matched = matched_by(patterns, map);
  for (std::size_t index = 0; index < matched.size(); ++index) {
    if (matched[index]) map.parts[index].*flag = true;
  }
}

// The game marks what a Fireball bursts on by keeping it in a folder of this name.
void mark_destroyables(Map& map) {
  for (Part& part : map.parts) {
    part.destroyable |=
        part.path.starts_with("Destroyables/") || part.path.contains("/Destroyables/");
  }
}

void scale_map(const Node& scale, Map& map) {
  const double factor = scale.as_number({1e-4, 1e4});
  if (map.terrain && factor != 1) {
    fail(scale.place, "terrain cannot be scaled; remove scale, or add `exclude: Terrain`");
  }
  for (Part& part : map.parts) {
    part.position *= factor;
    part.size = (part.size * factor).cwiseMax(part.shape == Shape::mesh ? 1e-6 : thinnest_part);
  }
  for (Pickup& pickup : map.pickups) pickup.position *= factor;
}

MapContents contents_without_file(const Node& map) {
  for (const auto key : names("root", "scale")) {
    if (const Node* given = map.find(key)) {
      fail(given->key_place, fmt::format("{} applies to a map's file; add `file`", key));
    }
  }
  MapContents contents{.map = {.name = "map"}};
  if (map.find("parts") == nullptr) contents.map = {.name = "flat", .parts = {flat_base()}};
  add_yaml_parts(map, contents.map);
  return contents;
}

// The keys that trim a file come first, so that the scenario's own parts stay as they are written.
void apply_map_keys(const Node& map, MapContents& contents) {
  exclude_parts(map.find("exclude"), contents);
  if (const Node* scale = map.find("scale")) scale_map(*scale, contents.map);
  if (map.find("file") != nullptr) add_yaml_parts(map, contents.map);
  if (const Node* patterns = map.find("kills")) set_flag(&Part::kills, *patterns, contents.map);
  if (const Node* patterns = map.find("pads")) set_flag(&Part::spawn_pad, *patterns, contents.map);
  if (const Node* name = map.find("name")) contents.map.name = name->as_text();
  if (const Node* base = map.find("base")) contents.base = *base;
}

void append_identity(const Node& node, std::string& identity) {
  identity += fmt::format("{}:{}{}:{}{}[", node.key.size(), node.key, node.text.size(), node.text,
                          static_cast<int>(node.kind));
  for (const Node& child : node.children) append_identity(child, identity);
  identity += ']';
}

}  // namespace

LoadedMap load_map(const Node& map, const Path& named_in) {
  LoadedMap loaded;
  MapContents contents;
  const Node no_keys;
  const Node& keys = map.is_scalar() ? no_keys : map;
  keys.allow_keys(map_keys, "a map");
  if (const Node* file = map.is_scalar() ? &map : map.find("file")) {
    loaded.files.push_back(path_beside(named_in, file->as_text()));
    contents = read_map_file(loaded.files.back(), file->place, keys.find("root"));
    loaded.files.insert(loaded.files.end(), contents.files.begin(), contents.files.end());
  } else {
    contents = contents_without_file(keys);
  }
  apply_map_keys(keys, contents);
  check_map_limits(contents.map, loaded.files.empty() ? map.place : place_of(loaded.files[0]));
  mark_destroyables(contents.map);

  const auto world = std::make_shared<World>(std::move(contents.map));
  BaseChoice choice = choose_base(*world, contents.base ? &*contents.base : nullptr);
  if (choice.base) world->set_base(std::move(*choice.base));
  loaded.world = world;
  loaded.settings = std::move(contents.settings);
  loaded.remarks = std::move(contents.remarks);
  loaded.base_choice = std::move(choice.account);
  return loaded;
}

std::shared_ptr<const LoadedMap> MapLoader::load(const Node& map, const Path& named_in) {
  std::string identity = named_in.parent_path().generic_string() + '\0';
  append_identity(map, identity);
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<const LoadedMap>& loaded = loaded_[identity];
  if (!loaded) loaded = std::make_shared<const LoadedMap>(load_map(map, named_in));
  return loaded;
}

}  // namespace reprise

#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "sim/maps/paths.hpp"
#include "sim/text/yaml.hpp"
#include "sim/world/world.hpp"

namespace reprise {

// What a scenario's `map` may hold.
constexpr auto map_keys = names("file", "root", "base", "exclude", "kills", "pads", "scale", "name",
                                "parts", "pickups", "models", "terrain");

struct LoadedMap {
  std::shared_ptr<const World> world;
  std::vector<std::pair<std::string, Value>> settings;  // Rules that a place stores, by key.
  std::vector<std::string> remarks;                     // What was approximated or left out.
  std::vector<Path> files;                              // All that were read.
  std::string base_choice;                              // Which base it has, and why.
};

// `map` is the value of a scenario's `map` key, in any of its forms but a list; null gives the flat
// default. Paths are relative to the file `named_in`.
LoadedMap load_map(const Node& map, const Path& named_in);

// Loads each distinct map once. Safe to share between threads.
class MapLoader {
 public:
  std::shared_ptr<const LoadedMap> load(const Node& map, const Path& named_in);

 private:
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<const LoadedMap>> loaded_;
};

}  // namespace reprise

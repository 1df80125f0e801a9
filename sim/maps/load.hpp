#pragma once

#include <memory>
#include <string>
#include <vector>

#include "sim/text/yaml.hpp"
#include "sim/world/world.hpp"

namespace reprise {

struct LoadedMap {
  std::shared_ptr<const World> world;
  std::vector<std::pair<std::string, Value>> settings;  // Rules that a place stores, by key.
  std::vector<std::string> remarks;                     // What was approximated or left out.
  std::vector<Path> files;                              // All that were read.
};

// Loads each distinct map once. Safe to share between threads.
class MapLoader {
 public:
  // `map` is the value of a scenario's `map` key, in any of its forms but a list; null gives the
  // flat default. Paths are relative to the file `named_in`.
  std::shared_ptr<const LoadedMap> load(const Node& map, const Path& named_in);
};

// The first part with this path, or else whose path ends in it; fails with a suggestion.
PartId find_part(const Map& map, std::string_view typed, const Place& place);

}  // namespace reprise

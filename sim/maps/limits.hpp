// The limits that all map readers share. docs/limits.md lists them for users.
#pragma once

#include "sim/text/files.hpp"
#include "sim/world/map.hpp"

namespace reprise {

constexpr std::size_t largest_map_file = 512 * megabyte;

// Fails if the count is past the limit. Readers ask before they spend the memory.
void check_triangle_count(std::size_t triangles, const Place& place = {});

// Fails if the map has too many parts, or one too far out or too large.
void check_map_limits(const Map& map, const Place& place);

// A long name on a folder is repeated in the path of all that is in it.
class PathBudget {
 public:
  void spend(std::string_view path, const Place& place);

 private:
  std::size_t spent_ = 0;
};

}  // namespace reprise

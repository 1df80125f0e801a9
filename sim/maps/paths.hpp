// Finding parts by their paths, as people type them.
#pragma once

#include <string_view>
#include <vector>

#include "sim/text/place.hpp"
#include "sim/world/map.hpp"

namespace reprise {

// The first part with this path, or else whose path ends in it; fails with a suggestion.
PartId find_part(const Map& map, std::string_view typed, const Place& place);

// All that find_part chooses from: the parts that match in the strictest way that any does.
std::vector<PartId> parts_called(const Map& map, std::string_view typed);

// The parts whose path holds the pattern as a run of whole names, so that a folder's name matches
// all that is in it. `*` stands for any letters within a name, `?` for one, and `**` for any
// names. Fails with a suggestion if there are none.
std::vector<PartId> parts_matching(const Map& map, std::string_view pattern, const Place& place);

// The names in "A/B/C" or "A\B\C".
std::vector<std::string_view> split_path(std::string_view path);

std::string_view last_name(std::string_view path);

}  // namespace reprise

#include "sim/maps/caveats.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "sim/text/words.hpp"
#include "sim/world/terrain.hpp"

namespace reprise {

std::string remark_on_parts(std::string_view what, std::size_t count, std::string_view example) {
  return fmt::format("{}: {}{} {}", what, counted(count, "part"), count == 1 ? "," : ", such as",
                     in_quotes(example));
}

std::vector<std::string> remarks_on_kept_parts(const Map& map, std::span<const Caveat> caveats,
                                               const std::vector<bool>& excluded) {
  std::vector<std::string> remarks;
  const auto terrain = std::ranges::find(map.parts, Shape::terrain, &Part::shape);
  if (map.terrain && terrain != map.parts.end() && !excluded[terrain - map.parts.begin()]) {
    const voxels::Census& census = map.terrain->census();
    remarks.push_back(fmt::format(
        "the terrain's height is an approximation, as the file holds its {} solid voxels but not "
        "their surface",
        census.solid));
    if (census.water > 0) remarks.emplace_back("the terrain's water is left out, so nobody swims");
  }
  const auto is_kept = [&](PartId id) { return !excluded[static_cast<std::size_t>(id)]; };
  for (const auto& [what, parts] : caveats) {
    const auto first = std::ranges::find_if(parts, is_kept);
    if (first == parts.end()) continue;
    remarks.push_back(remark_on_parts(what, std::ranges::count_if(parts, is_kept),
                                      map.parts[static_cast<std::size_t>(*first)].path));
  }
  return remarks;
}

}  // namespace reprise

// What is only approximate about some of a map's parts. It is put into words once `exclude` has
// been applied, so that leaving a part out also ends the remarks about it.
#pragma once

#include <string>
#include <vector>

#include "sim/world/map.hpp"

namespace reprise {

struct Caveat {
  std::string_view what;
  std::vector<PartId> parts;
};

// Such as: what: 3 parts, such as "example".
std::string remark_on_parts(std::string_view what, std::size_t count, std::string_view example);

// `excluded` has a flag for each of the map's parts.
std::vector<std::string> remarks_on_kept_parts(const Map& map, std::span<const Caveat> caveats,
                                               const std::vector<bool>& excluded);

}  // namespace reprise

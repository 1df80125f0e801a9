#pragma once

#include <optional>
#include <string>

#include "sim/text/place.hpp"
#include "sim/world/map.hpp"

namespace reprise {

// Gives the map the terrain in a SmoothGrid, and returns the part that stands for it, which the
// caller adds. None if the grid holds nothing solid.
std::optional<Part> add_terrain(std::string grid, const Place& place, Map& map);

}  // namespace reprise

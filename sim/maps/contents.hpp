// What every reader produces, and the helpers they share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/maps/caveats.hpp"
#include "sim/text/yaml.hpp"
#include "sim/world/map.hpp"

namespace reprise {

// Roblox's physics treats a thinner part as this thick.
constexpr double thinnest_part = 0.05;

struct MapContents {
  Map map;
  std::vector<std::pair<std::string, Value>> settings;
  std::vector<std::string> remarks;
  std::vector<Caveat> caveats;
  std::vector<Path> files;   // Further files that were read.
  std::optional<Node> base;  // If the file names its own.
};

// The nearest rotation, or the matrix itself if it is one already; none if it is far from any.
std::optional<Mat3> as_rotation(const Mat3& matrix);

// From red, green and blue between 0 and 1.
std::uint32_t packed_color(const Vec3& channels);

// The chosen parts, in that order, with only the models and terrain that they use.
Map select_parts(const Map& map, std::span<const PartId> chosen);

std::vector<PartId> all_parts(const Map& map);

}  // namespace reprise

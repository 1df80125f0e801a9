#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "sim/maps/roblox/bytes.hpp"
#include "sim/world/map.hpp"

namespace reprise::roblox {

// The convex pieces in a union's or MeshPart's CSGPHS blob: no pieces if it collides as its box,
// and none at all if its version is unknown. Throws Damage.
std::optional<std::vector<Mesh>> read_hulls(std::string_view blob);

// Version 8 codes each hull's triangles with Edgebreaker, and lists its vertices in the order of
// their first use. The pieces come back with that many vertices, all zero.
std::vector<Mesh> decode_edgebreaker(std::string_view code, std::uint32_t bits,
                                     std::uint32_t hulls);

}  // namespace reprise::roblox

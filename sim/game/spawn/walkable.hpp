#pragma once

#include <optional>
#include <span>

#include "sim/world/world.hpp"

namespace reprise {

// The main stretch of connected ground on these parts, as a base. None if nobody can stand there.
std::optional<Base> find_walkable_area(const World& world, std::span<const PartId> parts);

// The median of their positions on each axis: where a map's builder spent the most work.
Vec3 middle_of_parts(const Map& map);

}  // namespace reprise

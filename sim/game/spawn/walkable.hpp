#pragma once

#include <optional>
#include <span>

#include "sim/world/world.hpp"

namespace reprise {

// The main stretch of connected ground on these parts, as a base. None if nobody can stand there.
std::optional<Base> find_walkable_area(const World& world, std::span<const PartId> parts);

// Whether the feet are a short walk from this one of the area's spots.
bool is_beside_spot(const World& world, const Base& area, const Vec3& spot, const Vec3& feet);

// The median of their positions on each axis: where a map's builder spent the most work.
Vec3 middle_of_parts(const Map& map);

}  // namespace reprise

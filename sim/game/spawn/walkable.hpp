#pragma once

#include <optional>
#include <span>

#include "sim/world/world.hpp"

namespace reprise {

// The main stretch of connected ground on these parts, as a base. None if nobody can stand there.
std::optional<Base> find_walkable_area(const World& world, std::span<const PartId> parts);

}  // namespace reprise

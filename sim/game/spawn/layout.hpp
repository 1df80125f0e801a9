// Where the article's rule puts the points on a base, before any ray.
#pragma once

#include <vector>

#include "sim/world/map.hpp"

namespace reprise {

std::vector<Vec3> ring_points(const Base& base, int players);

// With the listing's faults: no rotation, and the wrong sector length in the last row.
std::vector<Vec3> original_points(const Base& base, int players);

// The same box with the axis that is nearest to upright as its Y, such as a cylinder laid flat.
Base upright(const Base& base);

}  // namespace reprise

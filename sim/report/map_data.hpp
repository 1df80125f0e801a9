#pragma once

#include <vector>

#include "sim/report/page.hpp"
#include "sim/world/map.hpp"

namespace reprise::report {

// A map for drawing. Large terrain is simplified, last of all within `focus`.
Json map_data(const Map& map, const Eigen::AlignedBox3d& focus);

Json point_data(const Vec3& point);
Json packed_points(const std::vector<Vec3>& points);

}  // namespace reprise::report

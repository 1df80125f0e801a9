#include "sim/abilities/contract/flight.hpp"

#include <algorithm>

#include "sim/core/trig.hpp"

namespace reprise {

std::int32_t Flight::waypoints() const {
  return std::max(1, static_cast<std::int32_t>(std::ceil((to - from).norm())));
}

Vec3 Flight::waypoint(std::int32_t index) const {
  const double share = static_cast<double>(index) / waypoints();
  return from + (to - from) * share + upward(arc * sin_cos_degrees(180 * share).sin);
}

}  // namespace reprise

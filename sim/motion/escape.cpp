#include "sim/motion/escape.hpp"

#include <limits>

#include "sim/motion/body.hpp"

namespace reprise {
namespace {

// How much shorter than the way up another must be. Down is the last resort: it leads through
// floors.
constexpr double sideways_cost = 1.5;
constexpr double downward_cost = 4;

// Less than the body is wide, so that it cannot skip the terrain's surface.
constexpr double terrain_stride = 1;  // studs

bool is_under_terrain(const Index& index, const Vec3& centre) {
  const Terrain* terrain = index.terrain(bit_of(Filter::collidable));
  return terrain != nullptr && terrain->contains(centre);
}

// How far along a direction a body first has room, or something not under `limit`.
double distance_to_room(Surroundings& surroundings, const Vec3& start, const Vec3& direction,
                        double limit) {
  double distance = 0;
  while (distance < limit) {
    const Vec3 centre = start + direction * distance;
    if (const Obstacle* around = surroundings.first_obstacle(centre, Vec3::Zero())) {
      distance += std::max(touch_depth,
                           exit_fraction({centre, body_half_size(), direction}, *around->brush));
    } else if (is_under_terrain(surroundings.index(), centre)) {
      distance += terrain_stride;
    } else {
      break;
    }
  }
  return distance;
}

}  // namespace

Vec3 way_out(Surroundings& surroundings, const Vec3& centre) {
  double least_cost =
      distance_to_room(surroundings, centre, upward(1), std::numeric_limits<double>::max());
  if (least_cost == 0) return centre;
  Vec3 best = centre + upward(least_cost);
  const Obstacle* around = surroundings.first_obstacle(centre, Vec3::Zero());
  if (!around) return best;
  const Vec3 nearest_face = around->normal;
  for (const Vec3& direction :
       {nearest_face, Vec3(horizontal(nearest_face).normalized()), Vec3(1, 0, 0), Vec3(-1, 0, 0),
        Vec3(0, 0, 1), Vec3(0, 0, -1), upward(-1)}) {
    if (direction == Vec3::Zero()) continue;
    const double cost = direction.y() < -0.5 ? downward_cost : sideways_cost;
    const double limit = least_cost / cost;
    const double distance = distance_to_room(surroundings, centre, direction, limit);
    if (distance >= limit) continue;
    least_cost = distance * cost;
    best = centre + direction * distance;
  }
  return best;
}

}  // namespace reprise

#pragma once

#include <cstdint>

#include "sim/core/ticks.hpp"
#include "sim/core/vector.hpp"

namespace reprise {

// A thrown ball's path and blast. The game flies it, since a ball outlives its ability.
struct Flight {
  Vec3 from = Vec3::Zero();
  Vec3 to = Vec3::Zero();
  double arc = 0;
  double waypoints_per_second = 60;
  double ball_radius = 0;
  double blast_radius = 0;
  double damage = 0;
  Vec3 target = Vec3::Zero();  // What a miss is measured from.

  // About one a stud.
  std::int32_t waypoints() const;
  Vec3 waypoint(std::int32_t index) const;
  // Until the last waypoint.
  Tick ticks(Clock clock) const { return clock.ticks(waypoints() / waypoints_per_second); }

  void fields(auto& field) {
    field.internal("from", from);
    field.internal("to", to);
    field.internal("arc", arc);
    field.internal("waypoints_per_second", waypoints_per_second);
    field.internal("ball_radius", ball_radius);
    field.internal("blast_radius", blast_radius);
    field.internal("damage", damage);
    field.internal("target", target);
  }
};

}  // namespace reprise

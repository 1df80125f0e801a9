#pragma once

#include "sim/motion/surroundings.hpp"

namespace reprise {

// A normal that points up less than this (about 45 degrees) belongs to something steep.
constexpr double gentle_slope = 0.7;

// What counts as ground.
struct Footing {
  double least_normal_y = 0;
  double step_reach = 0;  // Studs up and down.

  bool bears(const Vec3& normal) const { return normal.y() >= least_normal_y; }
};

struct Ground {
  Vec3 normal = upward(1);
  PartId part = PartId::none;
};

struct Landing {
  Ground ground;
  double fraction = 0;  // Of the motion.
};

// Takes a body's box through the map during one tick. Each way of moving also takes from the
// velocity whatever the obstacles stop.
class Traveller {
 public:
  Traveller(Surroundings& surroundings, const Footing& footing, const Vec3& centre)
      : surroundings_(surroundings), footing_(footing), centre_(centre) {}

  // Along the ground, up its slopes and steps. The motion and the velocity are level.
  void walk(const Vec3& motion, Vec3 ground, Vec3& velocity);

  // Through the air, as far as the first ground.
  std::optional<Landing> fly(const Vec3& motion, Vec3& velocity);

  // Held up by something other than the ground: slides along everything, and over low steps.
  void glide(const Vec3& motion, Vec3& velocity);

  // Down onto ground that is within reach; without any, it stays.
  std::optional<Ground> drop(double reach);

  void feel_for_lethal_parts(const Vec3& motion);

  const Vec3& centre() const { return centre_; }
  bool is_stuck() const { return stuck_; }
  bool touched_lethal_part() const { return touched_lethal_part_; }

 private:
  const Obstacle* look(const Vec3& from, const Vec3& motion);
  const Obstacle* advance(const Vec3& motion);
  void go_to(const Obstacle& obstacle, const Vec3& motion);
  std::optional<Vec3> step_onto(Obstacle obstacle, const Vec3& way);

  Surroundings& surroundings_;
  const Footing& footing_;
  Vec3 centre_;
  bool stuck_ = false;  // It began inside a solid, and has gone nowhere.
  bool touched_lethal_part_ = false;
};

}  // namespace reprise

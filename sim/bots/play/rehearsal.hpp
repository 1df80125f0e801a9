#pragma once

#include "sim/bots/play/scene.hpp"

namespace reprise::bots {

// Tries a dash or a leap in the bot's head, with the game's own controller.
class Rehearsal {
 public:
  // Each gives where the bot comes to rest, if that is alive and away from any edge.
  std::optional<Vec3> travel(Scene& scene, double yaw);
  std::optional<Vec3> leap(Scene& scene, double yaw, std::size_t strength);

 private:
  Controller& controller(const View& view);
  std::optional<Vec3> coast(Scene& scene, Body& body);

  std::optional<Controller> controller_;
};

// How far one of a hint's leaps goes on level ground.
double leap_range(const View& view, const Vec3& launch_velocity);

}  // namespace reprise::bots

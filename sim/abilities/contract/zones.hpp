// Where damage reaches, tested against the seven boxes of a body.
#pragma once

#include "sim/motion/body.hpp"

namespace reprise {

constexpr int body_boxes = 7;
constexpr double body_reach = 3.3;  // No corner of a body box is this far from the root.

// Upright, and turned by `yaw`.
struct Box {
  Vec3 centre = Vec3::Zero();
  Vec3 size = Vec3::Zero();
  double yaw = 0;
};

struct Sphere {
  Vec3 centre = Vec3::Zero();
  double radius = 0;
};

// Touching is not overlapping.
int body_boxes_in(const Box& zone, const Body& body);
int body_boxes_in(const Sphere& zone, const Body& body);

}  // namespace reprise

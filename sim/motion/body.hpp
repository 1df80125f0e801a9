#pragma once

#include "sim/core/fields.hpp"
#include "sim/core/vector.hpp"

namespace reprise {

// Roblox's R6 rig. Against the map it is a 2x5x2 box that does not turn (assumed).
constexpr double root_above_feet = 3;
inline Vec3 body_half_size() { return {1, 2.5, 1}; }
inline Vec3 body_centre(const Vec3& root) { return root - upward(0.5); }

struct Body {
  Vec3 position = Vec3::Zero();  // Of the root.
  Vec3 velocity = Vec3::Zero();
  double yaw = 0;  // Degrees.
  bool grounded = false;
  PartId standing_on = PartId::none;
  bool climbing = false;
  Vec3 support = upward(1);        // The normal of the ground, or of the truss being climbed.
  std::int32_t jump_substeps = 0;  // For which the take-off speed is still held.

  void fields(auto& field) {
    field("position", position);
    field("velocity", velocity);
    field("yaw", yaw);
    field("grounded", grounded);
    field("standing_on", standing_on);
    field.internal("climbing", climbing);
    field.internal("support", support);
    field.internal("jump_substeps", jump_substeps);
  }
};

}  // namespace reprise

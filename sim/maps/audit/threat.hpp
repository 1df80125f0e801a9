// Whether one player, where a round starts them, is a danger to another. Worked out from the
// ability's hint, without playing.
#pragma once

#include "sim/game/rules.hpp"
#include "sim/motion/body.hpp"

namespace reprise {

// From head to head, and through parts that are mostly transparent.
bool is_in_sight(const World& world, const Vec3& root, const Vec3& other_root);

// Whether one use harms the target, or brings a sword to it.
bool is_in_reach(const World& world, const Rules& rules, const Hint& hint, const Vec3& root,
                 const Body& target);

}  // namespace reprise

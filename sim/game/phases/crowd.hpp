#pragma once

#include <array>

#include "sim/game/phases/game.hpp"
#include "sim/world/floats.hpp"

namespace reprise {

// Where everyone on the map stands, packed so that looking for neighbours is quick.
class Crowd {
 public:
  explicit Crowd(const Game& game) : fours_((game.players() + 3) / 4) {
    constexpr float nowhere = 1e30F;
    for (PlayerId id = 0; id < 4 * fours_; ++id) {
      const bool is_here = id < game.players() && game.player(id).playing;
      xs_[id / 4][id % 4] =
          is_here ? static_cast<float>(game.player(id).body.position.x()) : nowhere;
      zs_[id / 4][id % 4] =
          is_here ? static_cast<float>(game.player(id).body.position.z()) : nowhere;
    }
  }

  // In the roster's order from `first` on: all within `reach` on both level axes, and perhaps some
  // who nearly are.
  void visit_near(const Vec3& point, double reach, PlayerId first, auto visit) const {
    const Floats at = floats_of(point);
    const auto distance = static_cast<float>(reach);
    const float wide = distance + (std::abs(at[0]) + std::abs(at[2]) + distance + 1) * 1e-6F;
    unsigned wanted = ~0U << first % 4;
    for (int four = first / 4; four < fours_; ++four, wanted = ~0U) {
      const Floats gap = greater(magnitude(xs_[four] - at[0]), magnitude(zs_[four] - at[2]));
      for (unsigned near = bits_of(gap <= wide) & wanted; near != 0; near &= near - 1)
        visit(4 * four + std::countr_zero(near));
    }
  }

 private:
  int fours_;
  std::array<Floats, limits::players / 4> xs_;
  std::array<Floats, limits::players / 4> zs_;
};

}  // namespace reprise

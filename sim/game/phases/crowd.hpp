#pragma once

#include <algorithm>
#include <array>

#include "sim/game/phases/game.hpp"

namespace reprise {

// Where everyone on the map stands, packed so that looking for neighbours is quick.
class Crowd {
 public:
  struct Spot {
    double x, z;
    PlayerId player;
  };

  explicit Crowd(const Game& game) {
    for (PlayerId id = 0; id < game.players(); ++id) {
      const Player& player = game.player(id);
      if (player.playing)
        spots_[size_++] = {player.body.position.x(), player.body.position.z(), id};
    }
  }

  // In the roster's order.
  std::span<const Spot> spots() const { return {spots_.data(), size_}; }

 private:
  std::array<Spot, limits::players> spots_;
  std::size_t size_ = 0;
};

// Along the level axis on which they are farther apart.
inline double gap_between(const Crowd::Spot& spot, double x, double z) {
  return std::max(std::abs(spot.x - x), std::abs(spot.z - z));
}

}  // namespace reprise

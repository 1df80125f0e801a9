#pragma once

#include "sim/bots/play/scene.hpp"

namespace reprise::bots {

struct Errand {
  std::size_t pickup = 0;  // Into Map::pickups.
  double distance = 0;
};

// Which pick-up a bot is after, and which it has given up on.
class Errands {
 public:
  // The one in hand counts as no farther than it was at first, or else a way round a wall would
  // change the bot's mind.
  std::optional<Errand> nearest(const Scene& scene, std::optional<PickupKind> kind) const;

  // False once it has taken too long.
  bool pursue(const Scene& scene, const Errand& errand);
  void give_up(const Scene& scene);
  void drop() { current_.reset(); }

 private:
  std::optional<Errand> current_;
  Tick deadline_ = 0;
  std::vector<Tick> retry_at_;  // For each pick-up, or empty.
};

}  // namespace reprise::bots

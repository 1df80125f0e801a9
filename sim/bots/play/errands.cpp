#include "sim/bots/play/errands.hpp"

#include <algorithm>

namespace reprise::bots {
namespace {

constexpr double errand_slack = 3;   // seconds, on top of twice the straight walk
constexpr double errand_pause = 20;  // seconds before it tries the same pick-up again

}  // namespace

std::optional<Errand> Errands::nearest(const Scene& scene, std::optional<PickupKind> kind) const {
  const std::vector<Pickup>& pickups = scene.view.world().map().pickups;
  std::optional<Errand> best;
  for (std::size_t index = 0; index < pickups.size(); ++index) {
    if ((kind && pickups[index].kind != *kind) || !scene.view.pickup_is_there(index)) continue;
    if (!retry_at_.empty() && retry_at_[index] > scene.view.now()) continue;
    const double distance = (pickups[index].position - scene.position()).norm();
    if (current_ && current_->pickup == index) {
      return Errand{index, std::min(distance, current_->distance)};
    }
    const bool wins_a_tie = best && distance == best->distance && scene.random.chance(0.5);
    if (!best || distance < best->distance || wins_a_tie) best = Errand{index, distance};
  }
  return best;
}

bool Errands::pursue(const Scene& scene, const Errand& errand) {
  if (!current_ || current_->pickup != errand.pickup) {
    current_ = errand;
    const double speed = std::max(scene.view.kit().character.walk_speed, 1.0);
    deadline_ = scene.after(errand_slack + 2 * errand.distance / speed);
  }
  return scene.view.now() < deadline_;
}

void Errands::give_up(const Scene& scene) {
  retry_at_.resize(scene.view.world().map().pickups.size());
  retry_at_[current_->pickup] = scene.after(errand_pause);
  current_.reset();
}

}  // namespace reprise::bots

#pragma once

#include "sim/bots/play/errands.hpp"

namespace reprise::bots {

// Answers conditions from a scene.
class SceneFacts final : public Facts {
 public:
  SceneFacts(Scene& scene, const Errands& errands) : scene_(scene), errands_(errands) {}

  double value_of(Fact fact) override;
  const AbilityClass* class_of(Fact fact) override;

  std::optional<PickupKind> pickup;  // Of the action that asks.

 private:
  double of_enemy(Fact fact) const;

  Scene& scene_;
  const Errands& errands_;
};

}  // namespace reprise::bots

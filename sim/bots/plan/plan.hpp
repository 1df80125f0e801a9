#pragma once

#include <optional>

#include "sim/bots/bots.hpp"
#include "sim/bots/plan/condition.hpp"

namespace reprise {

struct BotPlan {
  struct Entry {
    BotAction action = BotAction::wait;
    bots::Condition condition;
    bots::Condition sprint = {.number = 0};
    std::optional<PickupKind> pickup;  // Left out: any.
  };

  double reaction_time = 0.25;  // Seconds.
  double aim_error = 0;         // Degrees: one standard deviation.
  BotTarget target = BotTarget::nearest;
  std::vector<Entry> actions;
};

}  // namespace reprise

// Heals the caster after a bite.
#pragma once

#include "sim/abilities/contract/ability.hpp"
#include "sim/abilities/contract/timers.hpp"

namespace reprise {

struct Burger : Ability {
  static constexpr std::string_view name = "burger";
  static constexpr Flow flow = Flow::instant;
  static constexpr Terms terms{.cooldown = 35, .rarity = Rarity::rare, .price = 22'500};

  struct Rules {
    double heal = 40;
    double windup = 1;

    void fields(RuleList& rules) {
      rules.add("heal", heal, {"health", any_health, Source::game, "Up to full health"});
      rules.add("windup", windup, {"s", any_time, Source::game, "From the use to the healing"});
    }
  };

  static constexpr Metric healed_metric{"healed", "health", "What was really gained"};
  static constexpr std::array metrics{healed_metric};

  static Hint hint(const Rules& rules) {
    return {.effect = Hint::Effect::heal, .delay = rules.windup, .amount = rules.heal};
  }

  enum class Phase { idle, eating };
  friend constexpr auto names_of(Phase) { return names("idle", "eating"); }

  Phase phase = Phase::idle;
  Timers bites;

  void fields(auto& field) {
    field("phase", phase);
    field.internal("bites", bites);
  }

  void use(Cast& cast, const Rules& rules) { bites.add(cast.after(rules.windup)); }

  void advance(Cast& cast, const Rules& rules) {
    while (bites.take(cast.now)) cast.measure(healed_metric, cast.heal(rules.heal));
    phase = bites.empty() ? Phase::idle : Phase::eating;
  }
};

}  // namespace reprise

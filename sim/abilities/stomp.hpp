// Pins the caster, then strikes everyone in a cube around it.
#pragma once

#include "sim/abilities/contract/ability.hpp"
#include "sim/abilities/contract/timers.hpp"

namespace reprise {

struct Stomp : Ability {
  static constexpr std::string_view name = "stomp";
  static constexpr Flow flow = Flow::instant;
  static constexpr Terms terms{.cooldown = 12, .rarity = Rarity::uncommon, .price = 10'000};

  struct Rules {
    double damage = 50;
    double area = 34;
    double windup = 0.6;
    double recovery = 0.5;

    void fields(RuleList& rules) {
      using enum Source;
      rules.add("damage", damage, {"health", any_health, game, "To each victim, through walls"});
      rules.add("area", area, {"studs", any_length, game, "The edge of a cube around the root"});
      rules.add("windup", windup, {"s", any_time, game, "From the ground to the strike"});
      rules.add("recovery", recovery, {"s", any_time, game, "From the strike until it can move"});
    }
  };

  static constexpr auto events = names("stomp");

  static Hint hint(const Rules& rules) {
    return {.effect = Hint::Effect::strike_around,
            .reach = rules.area / 2,
            .delay = rules.windup,
            .amount = rules.damage,
            .warnings = {static_cast<int>(Phase::waiting), static_cast<int>(Phase::windup)}};
  }

  enum class Phase { idle, waiting, windup, recovery };
  friend constexpr auto names_of(Phase) { return names("idle", "waiting", "windup", "recovery"); }

  // Uses can overlap: a trusting server starts one for every Use.
  Phase phase = Phase::idle;
  std::int32_t waiting_for_ground = 0;
  Timers strikes;
  Tick free_at = 0;

  void fields(auto& field) {
    field("phase", phase);
    field.internal("waiting_for_ground", waiting_for_ground);
    field.internal("strikes", strikes);
    field.internal("free_at", free_at);
  }

  void use(Cast& /*cast*/, const Rules& /*rules*/) {
    ++waiting_for_ground;
    phase = Phase::waiting;
  }

  void advance(Cast& cast, const Rules& rules) {
    if (phase == Phase::idle) return;
    for (; waiting_for_ground > 0 && cast.body.grounded; --waiting_for_ground) {
      strikes.add(cast.after(rules.windup));
    }
    while (strikes.take(cast.now)) {
      cast.emit("stomp", {{"position", cast.body.position}, {"area", rules.area}});
      cast.strike({cast.body.position, Vec3::Constant(rules.area)}, rules.damage);
      free_at = cast.after(rules.recovery);
    }
    phase = phase_at(cast.now);
    cast.stance.pinned = phase == Phase::windup || phase == Phase::recovery;
  }

 private:
  Phase phase_at(Tick now) const {
    if (!strikes.empty()) return Phase::windup;
    if (now < free_at) return Phase::recovery;
    return waiting_for_ground > 0 ? Phase::waiting : Phase::idle;
  }
};

}  // namespace reprise

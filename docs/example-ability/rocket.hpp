// After a fuse, throws the caster straight up and scorches those who stand near.
#pragma once

#include "sim/abilities/contract/ability.hpp"

namespace reprise {

struct Rocket : Ability {
  static constexpr std::string_view name = "rocket";
  static constexpr Flow flow = Flow::instant;
  static constexpr Terms terms{.cooldown = 15, .rarity = Rarity::rare, .price = 20'000};

  struct Rules {
    double speed = 120;
    double damage = 25;
    double area = 12;
    double fuse = 0.5;

    void fields(RuleList& rules) {
      using enum Source;
      rules.add("speed", speed, {"studs/s", {0, 2000}, assumed, "Upward", Range{100, 140}});
      rules.add("damage", damage, {"health", any_health, assumed, "To each", Range{20, 30}});
      rules.add("area", area, {"studs", any_length, assumed, "A cube's edge", Range{10, 14}});
      rules.add("fuse", fuse, {"s", any_time, assumed, "Until lift-off", Range{0.25, 1}});
    }
  };

  static constexpr Metric height_metric{"from_height", "studs", "Of the root at lift-off"};
  static constexpr std::array metrics{height_metric};
  static constexpr auto events = names("lift_off");

  static Hint hint(const Rules& rules) {
    return {.effect = Hint::Effect::strike_around,
            .reach = rules.area / 2,
            .delay = rules.fuse,
            .amount = rules.damage};
  }

  enum class Phase { idle, burning };
  friend constexpr auto names_of(Phase) { return names("idle", "burning"); }

  Phase phase = Phase::idle;
  Tick lifts_at = never;

  void fields(auto& field) {
    field("phase", phase);
    field.internal("lifts_at", lifts_at);
  }

  void use(Cast& cast, const Rules& rules) {
    phase = Phase::burning;
    lifts_at = cast.after(rules.fuse);
    cast.stance.pinned = true;
  }

  void advance(Cast& cast, const Rules& rules) {
    if (cast.now < lifts_at) return;
    *this = {};
    cast.stance = {};
    cast.strike({cast.body.position, Vec3::Constant(rules.area)}, rules.damage);
    launch(cast.body, upward(rules.speed));
    cast.emit("lift_off", {{"speed", rules.speed}});
    cast.measure(height_metric, cast.body.position.y());
  }
};

}  // namespace reprise

// A mover pulls the caster to a goal ahead. The mover's curve is not published: ours is a spring.
#pragma once

#include "sim/abilities/contract/ability.hpp"
#include "sim/core/limits.hpp"

namespace reprise {

struct Dash : Ability {
  static constexpr std::string_view name = "dash";
  static constexpr Flow flow = Flow::instant;
  static constexpr Terms terms{.cooldown = 5, .rarity = Rarity::starter, .price = 0};

  struct Rules {
    double distance = 50;
    double lift = 0;
    double heal = 0;
    double max_time = 0.4;
    double arrival = 0.55;
    double responsiveness = 30;
    double max_speed = limits::speed;

    void fields(RuleList& rules) {
      using enum Source;
      rules.add("distance", distance, {"studs", any_length, game, "From the root to the goal"});
      rules.add("lift", lift, {"studs", {-1000, 1000}, game, "The goal is this much higher"});
      rules.add("heal", heal, {"health", any_health, game, "Gained at the start"});
      rules.add("max_time", max_time, {"s", any_time, game, "Then the mover lets go"});
      rules.add("arrival", arrival, {"studs", any_length, game, "It ends this near the goal"});
      rules.add("responsiveness", responsiveness,
                {"1/s", {0, 150}, assumed, "Of the critically damped spring", Range{15, 150}});
      rules.add("max_speed", max_speed,
                {"studs/s",
                 {0, limits::speed},
                 assumed,
                 "Of the mover; the default is no cap",
                 Range{150, limits::speed}});
    }
  };

  static constexpr Metric distance_metric{"distance", "studs", "Level, from start to end"};
  static constexpr Metric duration_metric{"duration", "s", "That the mover pulled"};
  static constexpr std::array metrics{distance_metric, duration_metric};
  static constexpr auto events = names("dash");

  static Hint hint(const Rules& rules) {
    return {.effect = Hint::Effect::travel,
            .reach = rules.distance,
            .amount = rules.heal,
            .mover = Mover{{0, rules.lift, -rules.distance}, rules.responsiveness, rules.max_speed},
            .duration = rules.max_time};
  }

  enum class Phase { idle, dashing };
  friend constexpr auto names_of(Phase) { return names("idle", "dashing"); }

  Phase phase = Phase::idle;
  Tick began = 0;
  Vec3 origin = Vec3::Zero();

  void fields(auto& field) {
    field("phase", phase);
    field.internal("began", began);
    field.internal("origin", origin);
  }

  void use(Cast& cast, const Rules& rules) {
    phase = Phase::dashing;
    began = cast.now;
    origin = cast.body.position;
    const Vec3 goal = cast.at({0, rules.lift, -rules.distance});
    cast.stance = {.holds_facing = true,
                   .pulled = true,
                   .mover = {goal, rules.responsiveness, rules.max_speed}};
    cast.emit("dash", {{"from", origin}, {"to", goal}});
    if (rules.heal > 0) cast.heal(rules.heal);
  }

  void after_move(Cast& cast, const Rules& rules, const Movement& /*movement*/) {
    if (phase == Phase::idle) return;
    const Tick pulled = cast.now + 1 - began;
    cast.measure(distance_metric, horizontal(cast.body.position - origin).norm());
    cast.measure(duration_metric, cast.clock.seconds(pulled));
    const bool arrived = (cast.stance.mover.goal - cast.body.position).norm() <= rules.arrival;
    if (arrived || pulled >= cast.clock.ticks(rules.max_time)) {
      cast.stance = {};
      *this = {};
    }
  }
};

}  // namespace reprise

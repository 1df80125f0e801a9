// Grows a ball, asks the client where to, and throws it along an arc of waypoints.
#pragma once

#include "sim/abilities/contract/ability.hpp"

namespace reprise {

struct Fireball : Ability {
  static constexpr std::string_view name = "fireball";
  static constexpr Flow flow = Flow::long_running;
  static constexpr Terms terms{.cooldown = 22, .rarity = Rarity::epic, .price = 35'000};
  static constexpr bool throws_balls = true;

  struct Rules {
    double damage = 80;
    double blast_radius = 16.5;
    double range = 75;
    double windup = 1;
    double max_aim_time = 3;
    double throw_time = 0.35;
    double arc = 6;
    double max_arc = 36;
    double end_height = 3;
    double waypoint_rate = 60;
    double ball_radius = 1;
    Vec3 hand = Vec3(-1.5, 0, -1);

    void fields(RuleList& rules) {
      using enum Source;
      rules.add("damage", damage, {"health", any_health, game, "To each victim, through walls"});
      rules.add("blast_radius", blast_radius, {"studs", any_length, game, "Of the burst"});
      rules.add("range", range, {"studs", any_length, game, "From the root, on each axis"});
      rules.add("windup", windup, {"s", any_time, game, "While the ball grows"});
      rules.add("max_aim_time", max_aim_time, {"s", any_time, game, "That the click can be held"});
      rules.add("throw_time", throw_time, {"s", any_time, game, "From letting go to the throw"});
      rules.add("arc", arc, {"studs", any_length, game, "The arc's height, unless one is set"});
      rules.add("max_arc", max_arc, {"studs", any_length, game, "The highest that can be set"});
      rules.add("end_height", end_height,
                {"studs", any_length, game, "Of the last waypoint, above the target"});
      rules.add("waypoint_rate", waypoint_rate,
                {"1/s", {1, 2000}, game, "Waypoints passed; they are about a stud apart"});
      rules.add("ball_radius", ball_radius,
                {"studs", {0, 100}, assumed, "Against the map", Range{0.5, 2}});
      rules.add(
          "hand", hand,
          {"studs", {-100, 100}, assumed, "Where it grows, in the caster's frame", Range{-2, 2}});
    }
  };

  static constexpr auto events = names("throw");

  static Hint hint(const Rules& rules) {
    return {.effect = Hint::Effect::lob,
            .reach = rules.range,
            .radius = rules.blast_radius,
            .delay = rules.throw_time,
            .speed = rules.waypoint_rate,
            .amount = rules.damage};
  }

  enum class Phase { idle, windup, aiming, arcing, throwing, flying };
  friend constexpr auto names_of(Phase) {
    return names("idle", "windup", "aiming", "arcing", "throwing", "flying");
  }

  Phase phase = Phase::idle;
  Tick until = never;
  Flight flight;

  void fields(auto& field) {
    field("phase", phase);
    field.internal("until", until);
    field.internal("flight", flight);
  }

  void load(Cast& cast, const Rules& rules) {
    cast.stance.busy = true;
    enter(Phase::windup, cast.after(rules.windup));
  }

  void advance(Cast& cast, const Rules& rules) {
    if (cast.now < until) return;
    if (phase == Phase::windup && cast.body.grounded) {
      enter(Phase::aiming, never);
      cast.ask({true, rules.range, rules.arc, rules.max_arc, cast.clock.ticks(rules.max_aim_time)});
    } else if (phase == Phase::throwing) {
      enter(Phase::flying, cast.now + flight.ticks(cast.clock));
      cast.emit("throw", {{"from", flight.from}, {"to", flight.to}, {"arc", flight.arc}});
      cast.throw_ball(flight);
    } else if (phase == Phase::flying) {
      *this = {};
      cast.stance = {};
      cast.finish_load();
    }
  }

  void bring(Cast& cast, const Vec3& target) {
    enter(Phase::arcing, never);
    cast.face(target);
    cast.stance.pinned = true;
  }

  void answer(Cast& cast, const Rules& rules, const Answer& answer) {
    const Vec3 end = answer.target + upward(rules.end_height);
    flight = {.from = answer.starts_at_target ? end : cast.at(rules.hand),
              .to = end,
              .arc = answer.arc,
              .waypoints_per_second = rules.waypoint_rate,
              .ball_radius = rules.ball_radius,
              .blast_radius = rules.blast_radius,
              .damage = rules.damage,
              .target = answer.target};
    cast.stance.pinned = false;
    enter(Phase::throwing, cast.after(rules.throw_time));
  }

 private:
  void enter(Phase next, Tick end) {
    phase = next;
    until = end;
  }
};

}  // namespace reprise

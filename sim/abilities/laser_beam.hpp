// Takes out a cannon, waits for a click, and fires a level beam that follows the aim.
#pragma once

#include "sim/abilities/contract/ability.hpp"
#include "sim/core/trig.hpp"

namespace reprise {

struct LaserBeam : Ability {
  static constexpr std::string_view name = "laser_beam";
  static constexpr Flow flow = Flow::long_running;
  static constexpr Terms terms{.cooldown = 44, .rarity = Rarity::legendary, .price = 67'500};

  struct Rules {
    double damage_per_second = 24;
    double range = 135;
    double duration = 8;
    double windup = 1.95;
    double activation = 1;
    double recovery = 0;
    double more_speed = 0.25;
    double width = 1;
    Vec3 muzzle = Vec3(0, 0.25, -0.667);

    void fields(RuleList& rules) {
      using enum Source;
      rules.add("damage_per_second", damage_per_second,
                {"health/s", any_health, game, "To each body box in the beam; the chest has two"});
      rules.add("range", range, {"studs", any_length, game, "Unless the map stops it"});
      rules.add("duration", duration, {"s", any_time, game, "Of the beam"});
      rules.add("windup", windup, {"s", any_time, game, "Taking it out"});
      rules.add("activation", activation,
                {"s", any_time, assumed, "From the click to the beam", Range{0.5, 2}});
      rules.add("recovery", recovery,
                {"s", any_time, article, "From beam off to the end; 5 as shipped"});
      rules.add("more_speed", more_speed, {"", {0, 10}, game, "Of walk speed, throughout"});
      rules.add("width", width, {"studs", {0, 1000}, game, "Of the square beam"});
      rules.add("muzzle", muzzle,
                {"studs", {-100, 100}, game, "Where the beam starts, in the caster's frame"});
    }
  };

  static constexpr Metric length_metric{"length", "studs", "Of the beam, in its latest tick"};
  static constexpr std::array metrics{length_metric};
  static constexpr auto events = names("beam_on", "beam_off");

  static Hint hint(const Rules& rules) {
    return {.effect = Hint::Effect::beam,
            .reach = rules.range,
            .delay = rules.activation,
            .amount = rules.damage_per_second,
            .warnings = {static_cast<int>(Phase::firing)}};
  }

  enum class Phase { idle, windup, ready, activating, firing, recovery };
  friend constexpr auto names_of(Phase) {
    return names("idle", "windup", "ready", "activating", "firing", "recovery");
  }

  Phase phase = Phase::idle;
  double beam_length = 0;
  Tick until = never;

  void fields(auto& field) {
    field("phase", phase);
    field("beam_length", beam_length);
    field.internal("until", until);
  }

  void load(Cast& cast, const Rules& rules) {
    cast.stance = {.busy = true, .more_speed = rules.more_speed};
    enter(Phase::windup, cast.after(rules.windup));
  }

  void answer(Cast& cast, const Rules& rules, const Answer& /*answer*/) {
    enter(Phase::activating, cast.after(rules.activation));
  }

  void cleanup(Cast& cast) const {
    if (phase == Phase::firing) cast.emit("beam_off", {});
  }

  void advance(Cast& cast, const Rules& rules) {
    while (cast.now >= until) end_phase(cast, rules);
    if (phase != Phase::firing) return;
    if (const std::optional<Vec3> aim = cast.aim()) cast.face(*aim);
  }

  void after_move(Cast& cast, const Rules& rules, const Movement& /*movement*/) {
    if (phase != Phase::firing) return;
    const Vec3 start = cast.at(rules.muzzle);
    const Vec3 way = facing_of(cast.body.yaw);
    const std::optional<Hit> wall =
        cast.world.raycast(start, way * rules.range, Filter::collidable);
    beam_length = wall ? wall->distance : rules.range;
    cast.measure(length_metric, beam_length);
    cast.burn(
        {start + way * (beam_length / 2), {rules.width, rules.width, beam_length}, cast.body.yaw},
        rules.damage_per_second);
  }

 private:
  void enter(Phase next, Tick end) {
    phase = next;
    until = end;
  }

  void end_phase(Cast& cast, const Rules& rules) {
    if (phase == Phase::windup) {
      enter(Phase::ready, never);
      cast.ask({});
    } else if (phase == Phase::activating) {
      enter(Phase::firing, cast.after(rules.duration));
      cast.stance.holds_facing = true;
      cast.emit("beam_on", {});
    } else if (phase == Phase::firing) {
      enter(Phase::recovery, cast.after(rules.recovery));
      beam_length = 0;
      cast.stance.holds_facing = false;
      cast.emit("beam_off", {});
    } else {
      *this = {};
      cast.stance = {};
      cast.finish_load();
    }
  }
};

}  // namespace reprise

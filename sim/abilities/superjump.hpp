// Charges while the key is held, then launches with a speed that grows in whole steps.
#pragma once

#include <algorithm>

#include "sim/abilities/contract/ability.hpp"
#include "sim/core/trig.hpp"

namespace reprise {

struct Superjump : Ability {
  static constexpr std::string_view name = "superjump";
  static constexpr Flow flow = Flow::hold;
  static constexpr Terms terms{.cooldown = 13, .rarity = Rarity::common, .price = 4500};

  struct Rules {
    double forward_per_tau = 35;
    double up_per_tau = 20;
    int min_steps = 1;
    int max_steps = 5;
    double tau_offset = 2;
    double max_charge = 4;
    double more_speed = 0.01;

    void fields(RuleList& rules) {
      using enum Source;
      rules.add("forward_per_tau", forward_per_tau,
                {"studs/s", {0, 2000}, article, "Launch speed along the facing, per tau"});
      rules.add("up_per_tau", up_per_tau,
                {"studs/s", {0, 2000}, article, "Launch speed upward, per tau"});
      rules.add("min_steps", min_steps,
                {"", {0, 100}, article, "Fewest seconds of charge counted"});
      rules.add("max_steps", max_steps, {"", {0, 100}, article, "Most seconds of charge counted"});
      rules.add("tau_offset", tau_offset,
                {"", {0, 100}, article, "Added to the steps to give tau"});
      rules.add("max_charge", max_charge, {"s", {0, 100}, article, "Then it launches by itself"});
      rules.add("more_speed", more_speed, {"", {0, 10}, article, "Of walk speed, while charging"});
    }

    double tau(int steps) const {
      return std::min(std::max(steps, min_steps), max_steps) + tau_offset;
    }
  };

  static constexpr Metric tau_metric{"tau", "", "The strength of the launch"};
  static constexpr Metric charge_metric{"charge", "s", "The charge time that the server saw"};
  static constexpr Metric range_metric{"range", "studs", "Level, from launch to touch-down"};
  static constexpr Metric apex_metric{"apex", "studs", "Above the launch"};
  static constexpr Metric air_time_metric{"air_time", "s", "From launch to touch-down"};
  static constexpr Metric landed_on_metric{"landed_on", "", "The part's path", RuleType::choice};
  static constexpr std::array metrics{tau_metric,  charge_metric,   range_metric,
                                      apex_metric, air_time_metric, landed_on_metric};
  static constexpr auto events = names("charge", "launch", "land");

  static Hint hint(const Rules& rules) {
    Hint hint{.effect = Hint::Effect::leap, .delay = rules.max_charge};
    for (int steps = 1; steps <= static_cast<int>(rules.max_charge) + 1; ++steps) {
      hint.leaps.emplace_back(Vec3(0, rules.up_per_tau, -rules.forward_per_tau) * rules.tau(steps));
    }
    return hint;
  }

  enum class Phase { idle, waiting, charging, flying };
  friend constexpr auto names_of(Phase) { return names("idle", "waiting", "charging", "flying"); }

  Phase phase = Phase::idle;
  double tau = 0;  // That a release now would give, or of the flight.
  Tick charging_since = 0;

  // The flight is followed to its end even if the next use is already waiting for the ground.
  Tick launched = never;
  std::int32_t flight_use = 0;
  Vec3 origin = Vec3::Zero();
  double apex = 0;

  void fields(auto& field) {
    field("phase", phase);
    field("tau", tau);
    field.internal("charging_since", charging_since);
    field.internal("launched", launched);
    field.internal("flight_use", flight_use);
    field.internal("origin", origin);
    field.internal("apex", apex);
  }

  static bool unlock() { return true; }

  void load(Cast& /*cast*/, const Rules& /*rules*/) { phase = Phase::waiting; }

  // A release that comes before the ground is lost, and a full charge follows.
  void use(Cast& cast, const Rules& rules) {
    if (phase == Phase::charging) take_off(cast, rules);
  }

  void advance(Cast& cast, const Rules& rules) {
    if (phase == Phase::waiting && cast.body.grounded) {
      phase = Phase::charging;
      charging_since = cast.now;
      cast.stance = {.busy = true, .can_jump = false, .more_speed = rules.more_speed};
      cast.emit("charge", {});
    }
    if (phase != Phase::charging) return;

    // The game notices the limit a fraction of a frame late, so 4 s exactly count as 5.
    const Tick held = cast.now - charging_since;
    const bool full = held >= cast.clock.ticks(rules.max_charge);
    const int rate = cast.clock.rate;
    tau = rules.tau(full ? held / rate + 1 : (held + rate - 1) / rate);
    if (full) take_off(cast, rules);
  }

  void after_move(Cast& cast, const Rules& /*rules*/, const Movement& movement) {
    if (launched == never) return;
    if (const double height = cast.body.position.y() - origin.y(); height > apex) {
      apex = height;
      cast.measure(apex_metric, apex, flight_use);
    }
    if (movement.touch_down) {
      land(cast, *movement.touch_down);
    } else if (cast.body.grounded) {
      land(cast, {cast.body.position, 1, cast.body.standing_on});
    }
  }

 private:
  void take_off(Cast& cast, const Rules& rules) {
    const Vec3 velocity = without_negative_zero(
        facing_of(cast.body.yaw) * (rules.forward_per_tau * tau) + upward(rules.up_per_tau * tau));
    launch(cast.body, velocity);
    cast.emit("launch", {{"tau", tau}, {"velocity", velocity}});
    cast.measure(tau_metric, tau);
    cast.measure(charge_metric, cast.since(charging_since));
    cast.measure(apex_metric, 0.0);
    phase = Phase::flying;
    launched = cast.now;
    flight_use = cast.latest_use();
    origin = cast.body.position;
    apex = 0;
    cast.stance = {};
    cast.finish_load();
  }

  void land(Cast& cast, const TouchDown& touch) {
    const std::string part = touch.part == PartId::none ? "" : cast.world.part(touch.part).path;
    cast.emit("land", {{"position", touch.position}, {"part", part}});
    cast.measure(range_metric, horizontal(touch.position - origin).norm(), flight_use);
    cast.measure(air_time_metric, cast.clock.seconds(cast.now - launched + touch.fraction),
                 flight_use);
    cast.measure(landed_on_metric, part, flight_use);
    launched = never;
    if (phase == Phase::flying) *this = {};
  }
};

}  // namespace reprise

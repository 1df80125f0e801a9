#include "sim/motion/rules.hpp"

#include "sim/core/limits.hpp"

namespace reprise {

void PhysicsRules::fields(RuleList& rules) {
  using enum Source;
  rules.add("tick_rate", tick_rate, {"1/s", {30, 240}, engine, "Steps a second; a divisor of 240"});
  rules.add("gravity", gravity, {"studs/s^2", {0, 10'000}, engine, "Downward acceleration"});
  rules.add(
      "kill_height", kill_height,
      {"studs", {-limits::coordinate, limits::coordinate}, engine, "A character dies below it"});
}

void CharacterRules::fields(RuleList& rules) {
  using enum Source;
  rules.add("walk_speed", walk_speed, {"studs/s", {0, 2000}, engine, "Measured along the slope"});
  rules.add("control_gain", control_gain,
            {"1/s", {0, 240}, measured, "How hard velocity is pulled toward the wish"});
  rules.add("ground_acceleration", ground_acceleration,
            {"studs/s^2", {0, 1e6}, measured, "The limit of that pull on the ground"});
  rules.add("air_acceleration", air_acceleration,
            {"studs/s^2",
             {0, 1e6},
             extrapolated,
             "The limit of that pull in the air; measured at walking speeds only",
             Range{0, 143}});
  rules.add("jump_height", jump_height,
            {"studs", {0, 2000}, measured, "Take-off is sqrt(2 g height), held for two substeps"});
  rules.add("jump_power", jump_power, {"studs/s", {0, 2000}, engine, "A place's JumpPower"});
  rules.add("use_jump_power", use_jump_power, {"", {}, engine, "Jump by power instead of height"});
  rules.add("jump_power_factor", jump_power_factor,
            {"", {0, 2}, assumed, "Take-off speed per unit of jump power", Range{1, 1.1}});
  rules.add("step_height", step_height, {"studs", {0, 4}, measured, "Walked up and down"});
  rules.add("max_slope", max_slope, {"degrees", {0, 90}, engine, "The steepest ground"});
  rules.add("turn_rate", turn_rate,
            {"1/s", {0, 1000}, measured, "Exponential, toward the direction of walking"});
  rules.add("climb_factor", climb_factor, {"", {0, 10}, measured, "Of walk speed, up a truss"});
  rules.add("sprint_factor", sprint_factor,
            {"", {0, 10}, game, "Of walk speed; barred while Busy"});
  rules.add("stamina", stamina, {"points", {0, 1e6}, game, "What sprinting spends"});
  rules.add("stamina_drain", stamina_drain, {"points/s", {0, 1e6}, game, "While sprinting"});
  rules.add("stamina_refill", stamina_refill, {"points/s", {0, 1e6}, game, "After the delay"});
  rules.add("stamina_delay", stamina_delay, {"s", {0, 600}, game, "From sprinting to refilling"});
  rules.add("push_speed", push_speed,
            {"studs/s", {0, 2000}, assumed, "At which overlapping characters part", Range{8, 32}});
  rules.add("max_health", max_health, {"health", {1, 1e9}, engine, "Also the starting health"});
  rules.add("regeneration", regeneration, {"health/s", {0, 1e9}, game, "While alive"});
}

}  // namespace reprise

#pragma once

#include "sim/core/rule_list.hpp"

namespace reprise {

struct PhysicsRules {
  int tick_rate = 60;
  double gravity = 196.2;
  double kill_height = -500;

  void fields(RuleList& rules);
};

struct CharacterRules {
  double walk_speed = 16;
  double control_gain = 150;
  double ground_acceleration = 741.636;
  double air_acceleration = 143;
  double jump_height = 7.2;
  double jump_power = 50;
  bool use_jump_power = false;
  double jump_power_factor = 1.06;
  double step_height = 2;
  double max_slope = 89;
  double turn_rate = 8.77;
  double climb_factor = 0.7;
  double sprint_factor = 2.5;
  double stamina = 100;
  double stamina_drain = 17;
  double stamina_refill = 65;
  double stamina_delay = 0.5;
  double push_speed = 16;
  double max_health = 100;
  double regeneration = 0;

  void fields(RuleList& rules);
};

}  // namespace reprise

#pragma once

#include <string>
#include <vector>

#include "sim/game/classes.hpp"
#include "sim/game/spawn/placement.hpp"
#include "sim/motion/rules.hpp"

namespace reprise {

struct SwordRules {
  double damage = 15;
  double interval = 0.35;
  double windup = 0.3;
  double reach = 1.5;
  Vec3 size = Vec3(2, 3, 2);

  void fields(RuleList& rules);
};

struct PickupRules {
  double more_damage = 2;
  double more_speed = 2;
  double duration = 6;
  double heal = 20;
  double radius = 2;
  double respawn = 30;

  void fields(RuleList& rules);
};

struct ClientRules {
  double cooldown_margin = 0.1;
  double release_delay = 0;
  double long_ability_delay = 0;

  void fields(RuleList& rules);
};

enum class Authority { strict, trusting };
constexpr auto names_of(Authority) { return names("strict", "trusting"); }

struct ServerRules {
  Authority authority = Authority::strict;
  double callback_timeout = 30;

  void fields(RuleList& rules);
};

enum class SpawnOrder { listed, shuffled };
constexpr auto names_of(SpawnOrder) { return names("listed", "shuffled"); }

struct SpawnRules {
  SpawnLayout layout = SpawnLayout::ring;
  SpawnOrder order = SpawnOrder::listed;
  int offset = 0;

  void fields(RuleList& rules);
};

struct RoundRules {
  int min_players = 2;
  double time_limit = 200;
  double ability_delay = 0.667;
  double intermission = 5;
  double reward_per_starter = 50;
  double starting_coins = 50;

  void fields(RuleList& rules);
};

struct Rules {
  PhysicsRules physics;
  CharacterRules character;
  SwordRules sword;
  PickupRules pickups;
  ClientRules client;
  ServerRules server;
  SpawnRules spawn;
  RoundRules round;
  std::vector<AbilityClass> abilities = built_in_classes();

  void fields(RuleList& rules);
  Clock clock() const { return {physics.tick_rate}; }
};

constexpr bool is_tick_rate(int rate) { return substeps_per_second % rate == 0; }

// Whether one player can have a value of their own for this rule.
bool is_personal_rule(std::string_view key);

// Applies them in order. "abilities.NAME.extends" makes a new ability, and a change to an ability
// reaches those that extend it. Throws an InputError for a key or value that does not fit.
void apply_settings(Rules& rules, std::span<const Setting> settings);

// What apply_settings needs to rebuild these rules, whatever the defaults are by then.
std::vector<Setting> settings_of(const Rules& rules);

}  // namespace reprise

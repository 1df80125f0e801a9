// A kind of ability is one header in sim/abilities, holding one type that derives from Ability and
// is named after the file. Its members are its state. docs/abilities.md walks through one.
//
// It declares `name`, `flow`, `terms`, `Rules`, `hint`, a named enum `phase` that starts at idle,
// and `fields`, and it replaces whichever of the defaults below it needs.
#pragma once

#include <array>

#include "sim/abilities/contract/cast.hpp"

namespace reprise {

enum class Flow {
  instant,       // Load, Loaded, Use: it acts at Use.
  hold,          // Load starts it, and the Use that follows Unlock ends it.
  long_running,  // It runs inside Load.
};

enum class Rarity { starter, common, uncommon, rare, epic, legendary, admin };
constexpr auto names_of(Rarity) {
  return names("starter", "common", "uncommon", "rare", "epic", "legendary", "admin");
}

// The rules that every ability has.
struct Terms {
  double cooldown = 0;
  Rarity rarity = Rarity::starter;
  double price = 0;
  bool admins_only = false;

  void fields(RuleList& rules);
};

// What bots and audits know of an ability, so that they need not know it by name.
struct Hint {
  enum class Effect { travel, leap, heal, strike_around, lob, beam };

  Effect effect = Effect::travel;
  double reach = 0;   // Studs from the caster that it goes or hits, at most.
  double radius = 0;  // Of a lob's blast.
  double delay = 0;   // Seconds from its last press or click to the effect.
  double speed = 0;   // Of a lob, in studs per second.
  double amount = 0;  // Of damage or healing.
  // A leap's velocity, as (0, up, -forward), after a charge of up to 1, 2, 3... seconds.
  std::vector<Vec3> leaps;
  // What pulls a traveller, with the goal in its frame, and for how many seconds at most.
  std::optional<Mover> mover;
  double duration = 0;
  // The phases in which others should get away. Left empty: all but idle.
  std::vector<std::int32_t> warnings;
};

// Ranges that many rules share.
constexpr Range any_time{0, 3600};
constexpr Range any_length{0, 10'000};
constexpr Range any_health{0, 1e9};

// What the game measures of every use, and of a ball.
constexpr Metric time_metric{"time", "s", "When it was used"};
constexpr Metric damage_metric{"damage", "health", "Damage done"};
constexpr Metric hits_metric{"hits", "", "Victims; for a beam, victims times ticks"};
constexpr Metric impact_metric{"impact", "studs", "Where the ball burst", RuleType::vector};
constexpr Metric flight_time_metric{"flight_time", "s", "From the throw to the burst"};
constexpr Metric miss_distance_metric{"miss_distance", "studs", "Level, from burst to target"};

struct Ability {
  static constexpr std::array<Metric, 0> metrics{};
  static constexpr std::array<std::string_view, 0> events{};
  static constexpr bool throws_balls = false;

  // The contract's four operations.
  static bool unlock() { return false; }  // Does letting go act?
  static void load(Cast& cast, const auto& /*rules*/) { cast.finish_load(); }
  static void use(Cast& /*cast*/, const auto& /*rules*/) {}
  static void cleanup(Cast& /*cast*/) {}  // The state and the stance are reset after it.

  // Acts on the deadlines that have come. It runs before the characters move and after every
  // message, so a second call in a tick must do nothing more.
  static void advance(Cast& /*cast*/, const auto& /*rules*/) {}
  // Runs once a tick, when all have moved.
  static void after_move(Cast& /*cast*/, const auto& /*rules*/, const Movement& /*movement*/) {}

  // The replies to Cast::ask.
  static void bring(Cast& /*cast*/, const Vec3& /*target*/) {}
  static void answer(Cast& /*cast*/, const auto& /*rules*/, const Answer& /*answer*/) {}
};

}  // namespace reprise

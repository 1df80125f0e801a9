// All that a run depends on, apart from its inputs. Plain data, which runs and threads share.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sim/core/limits.hpp"
#include "sim/game/rules.hpp"

namespace reprise {

enum class Cheat { none, spam_use, forge_path, never_answer, throw_error };
constexpr auto names_of(Cheat) {
  return names("none", "spam_use", "forge_path", "never_answer", "throw_error");
}

struct PlayerSetup {
  std::string name;
  std::string ability = "dash";
  std::string bot;                // The name of the bot that plays; empty for a script.
  std::vector<Setting> settings;  // This player's own rules.
  std::vector<Vec3> positions;    // Of the root on each map; empty: placed by the spawn rule.
  std::optional<double> yaw;      // Left out: the spawn's, or 0.

  Vec3 velocity = Vec3::Zero();
  double health = any_health.high;  // Cut to character.max_health.
  bool admin = false;
  double ping_ms = 0;
  double jitter_ms = 0;
  double joins = 0;
  double leaves = limits::seconds;
  Cheat cheat = Cheat::none;

  // Lists the second group, so that they load, record and compare as rules do.
  void fields(RuleList& values);
};

struct Setup {
  std::uint64_t seed = 1;
  Rules rules;
  std::vector<std::shared_ptr<const World>> maps;  // At least one.
  std::vector<PlayerSetup> players;
  std::int32_t rounds = 0;  // 0: a sandbox, where abilities work from tick 0.
  Tick ticks = 0;           // The run ends here, or when its last round does.
};

// The rules as they stand for one player.
struct Kit {
  CharacterRules character;
  SwordRules sword;
  PickupRules pickups;
  ClientRules client;
  AbilityClass ability;
};

Kit kit_of(const Rules& rules, const PlayerSetup& player);

}  // namespace reprise

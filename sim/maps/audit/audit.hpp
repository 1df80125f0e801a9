// What is wrong or unfair about where a round puts its players.
#pragma once

#include <string>
#include <vector>

#include "sim/game/rules.hpp"
#include "sim/game/spawn/placement.hpp"

namespace reprise {

enum class SpawnProblem {
  miss,
  falls,
  no_headroom,
  steep,
  off_area,
  not_solid,
  moved,
  roof,
  lethal,
  crowded
};
constexpr auto names_of(SpawnProblem) {
  return names("miss", "falls", "no_headroom", "steep", "off_area", "not_solid", "moved", "roof",
               "lethal", "crowded");
}
std::string_view meaning_of(SpawnProblem problem);

// Players are numbered from 0 here.
struct AuditedSpawn {
  Spawn spawn;
  std::vector<SpawnProblem> problems;
  std::vector<int> sees;
  std::vector<std::vector<int>> reaches;  // For each of the audit's abilities.
};

struct ClosestPair {
  int first = 0;
  int second = 0;
  double distance = 0;
};

struct SpawnAudit {
  std::vector<AuditedSpawn> spawns;
  std::vector<std::string> abilities;  // Those that can bring harm to another player.
  std::optional<ClosestPair> closest;

  int count(SpawnProblem problem) const;
  int with_problems() const;

  // Pairs of players, each counted once.
  int pairs() const;
  int pairs_in_sight() const;
  int pairs_in_reach(std::size_t ability) const;
};

SpawnAudit audit_spawns(const World& world, const Rules& rules, int players);

}  // namespace reprise

#include "sim/maps/audit/audit.hpp"

#include "tests/spawn/arenas.hpp"

namespace reprise::test {
namespace {

SpawnAudit audit_of(const LoadedMap& loaded, int players, SpawnLayout layout = SpawnLayout::ring) {
  Rules rules;
  rules.spawn.layout = layout;
  return audit_spawns(*loaded.world, rules, players);
}

// Of the first player, whose point is at x = -30.
std::string problems_with(const std::string& part, SpawnLayout layout = SpawnLayout::ring) {
  const SpawnAudit audit = audit_of(base_of(90, 90, part), 1, layout);
  std::string text;
  for (const SpawnProblem problem : audit.spawns[0].problems)
    text += fmt::format("{} ", name_of(problem));
  return text;
}

// Two players start two thirds of the base's width apart.
std::string abilities_at(double distance, const std::string& more = "") {
  const SpawnAudit audit = audit_of(base_of(distance * 1.5, 30, more), 2);
  CHECK(audit.closest->distance == near(distance, 1e-9));
  std::string text = audit.pairs_in_sight() == 1 ? "sight " : "";
  for (std::size_t ability = 0; ability < audit.abilities.size(); ++ability) {
    if (audit.pairs_in_reach(ability) == 1) text += audit.abilities[ability] + ' ';
  }
  return text;
}

}  // namespace

TEST_CASE("the audit names each problem") {
  CHECK(problems_with("{size: [4, 6, 4], position: [-30, 3, 0]}").empty());
  CHECK(problems_with("{size: [20, 1, 20], position: [-30, 12, 0]}") == "roof ");
  CHECK(problems_with("{size: [4, 60, 4], position: [-27.5, 30, 0]}") == "no_headroom moved ");
  CHECK(problems_with("{size: [4, 1, 4], position: [-30, 0, 0], kills: yes}") == "moved lethal ");
  CHECK(problems_with("{size: [4, 1, 4], position: [-30, 9, 0], can_collide: no}",
                      SpawnLayout::original) == "not_solid ");
  CHECK(audit_of(base_of(8, 8), 16).count(SpawnProblem::crowded) == 16);
}

TEST_CASE("on a walkable area, only a point over the void is a miss") {
  // The hall's floor has a hole under the first player's point, which is at x = -30.
  const std::string hall = R"(parts: [
    {name: Floor, size: [70, 2, 90], position: [10, -1, 0]},
    {name: Floor, size: [20, 2, 30], position: [-35, -1, 30]},
    {name: Floor, size: [20, 2, 30], position: [-35, -1, -30]},)";
  const auto problems_over = [&](const std::string& part) {
    return audit_of(map_in("", hall + part + "]"), 1).spawns[0].problems;
  };
  using enum SpawnProblem;
  CHECK((problems_over("") == std::vector{miss, moved}));
  CHECK((problems_over("{size: [12, 2, 12], position: [-32, -40, 0]}") ==
         std::vector{off_area, moved}));
  CHECK((problems_over("{size: [12, 40, 12], position: [-32, 10, 0]}") ==
         std::vector{off_area, moved}));
}

TEST_CASE("a deck that is part of the walkable area is a roof in neither layout") {
  const LoadedMap loaded = map_in("", R"(parts:
    - {name: Floor, size: [90, 2, 90], position: [0, -1, 0]}
    - {name: Deck, size: [20, 1, 20], position: [-30, 2.5, 0]})");
  for (const SpawnLayout layout : {SpawnLayout::ring, SpawnLayout::original}) {
    const AuditedSpawn audited = audit_of(loaded, 1, layout).spawns[0];
    CHECK(audited.spawn.position.y() == 6);
    CHECK(audited.problems.empty());
  }
}

TEST_CASE("the audit finds who falls off a wide base") {
  const SpawnAudit audit = audit_of(base_of(221.4, 196.2), 12, SpawnLayout::original);
  CHECK(audit.with_problems() == 3);
  for (const int player : {8, 10, 12}) {
    CHECK((audit.spawns[player - 1].problems ==
           std::vector{SpawnProblem::miss, SpawnProblem::falls}));
  }
  CHECK(audit_of(base_of(221.4, 196.2), 12).with_problems() == 0);
}

TEST_CASE("each ability reaches as far as its rules say") {
  CHECK(abilities_at(16) == "sight dash fireball laser_beam stomp superjump ");
  CHECK(abilities_at(20) == "sight dash fireball laser_beam superjump ");
  CHECK(abilities_at(56) == "sight fireball laser_beam superjump ");
  CHECK(abilities_at(94) == "sight laser_beam superjump ");
  CHECK(abilities_at(204) == "sight superjump ");
  CHECK(abilities_at(210) == "sight ");
}

TEST_CASE("a wall stops sight, a dash and a beam, and glass all but sight") {
  CHECK(abilities_at(16, "{size: [1, 20, 30]}") == "fireball stomp superjump ");
  CHECK(abilities_at(16, "{size: [1, 20, 30], transparency: 0.8}") ==
        "sight fireball stomp superjump ");
}

}  // namespace reprise::test

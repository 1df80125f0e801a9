#include <set>

#include <fmt/format.h>

#include "tests/game/play.hpp"

namespace reprise::test {
namespace {

// ana's Stomp kills all who are near, a second into each round's first press.
const std::string three = R"(
round: {count: 1}
rules: {abilities: {stomp: {damage: 100}}}
players:
  - {name: ana, ability: stomp, position: [0, 3, 0], inputs: [{id: go, at: 1, press: ability}]}
  - {name: bo, position: [5, 3, 0]}
  - {name: cy, position: [-5, 3, 0]}
)";

TEST_CASE("The last survivor wins 50 for each starter") {
  const Run run(three);
  CHECK(run.ticks("round_start", nobody) == Ticks{0});
  CHECK(run.ticks("round_end", nobody) == Ticks{96});
  CHECK(run.text("round.winner") == "ana");
  CHECK(run.number("round.length") == 97.0 / 60);
  CHECK(run.number("ana.coins") == 200);
  CHECK(run.number("bo.coins") == 50);
  CHECK(run.number("ana.wins") == 1);
  CHECK(run.number("ana.kills") == 2);
  CHECK(run.text("ana.alive") == "true");
}

TEST_CASE("Abilities work from tick 41 of a round") {
  CHECK(Run(three, {"ana.inputs.go.at=0.666"}).details("refused", "reason") == "round");
  CHECK(Run(three, {"ana.inputs.go.at=0.667"}).ticks("use") == Ticks{41});
  const auto early = [](const char* authority) {
    return Run(three, {"ana.inputs.go.at=0", "ana.cheat=spam_use", authority, "round.time_limit=2"})
        .number("ana.uses");
  };
  CHECK(early("server.authority=strict") == 0);
  CHECK(early("server.authority=trusting") == 1);
}

TEST_CASE("A round with no survivor, or several at the time limit, pays nobody") {
  const Run both(three, {"bo.ability=stomp", "bo.inputs=[{at: 1, press: ability}]"});
  CHECK(both.text("round.winner").empty());
  CHECK(both.number("ana.coins") == 50);

  const Run slow(three, {"ana.ability=burger"});
  CHECK(slow.number("round.length") == 200);
  CHECK(slow.text("round.winner").empty());
  CHECK(slow.number("round.survivors") == 3);
}

TEST_CASE("A round waits for its players, and a late joiner waits for the next") {
  const Run run(three, {"bo.joins=2", "cy.joins=3", "ana.inputs.go.at=4", "round.count=2",
                        "round.time_limit=10"});
  CHECK(run.ticks("round_start", nobody) == Ticks{120, 277 + 300});
  CHECK(run.details("round_start", "players", nobody) == "2 3");
  CHECK(run.ticks("spawn", 2) == Ticks{577});
  CHECK(run.number("ana.coins") == 150);
  CHECK(run.player(578, 1).health == 100);
}

TEST_CASE("A leaver is out, and still counts as a starter") {
  const Run run(three, {"ana.ability=burger", "bo.leaves=2", "cy.leaves=3", "round.count=5"});
  CHECK(run.ticks("round_end", nobody) == Ticks{180});
  CHECK(run.number("ana.coins") == 200);
  CHECK(run.states.back().tick == 181 + 300 + 1);  // Nobody else will come.
}

TEST_CASE("The seed picks each round's map, and nothing is carried over") {
  const std::string yaml = R"(
map:
  - {name: Low, parts: [{name: Base, size: [90, 2, 90], position: [0, -1, 0]}]}
  - {name: High, parts: [{name: Roof, size: [2, 2, 2], position: [0, 99, 0]}, {name: Base, size: [90, 2, 90], position: [0, 19, 0]}]}
round: {count: 12}
rules: {round: {time_limit: 2.5, intermission: 0.5}}
players:
  - {name: ana, ability: fireball, inputs: [{at: 0.7, press: ability}, {at: 1.8, aim: bo, press: click}]}
  - {name: bo}
)";
  const Run run(yaml);
  CHECK(run.states[149].balls[0].flying);
  CHECK_FALSE(run.states[150].balls[0].flying);
  std::set<std::string> maps;
  for (const Event& start : run.events("round_start", nobody)) {
    const auto& map = std::get<std::string>(*start.find("map"));
    maps.insert(map);
    CHECK(run.player(start.tick + 1).body.position.y() == (map == "Low" ? 3 : 23));
    CHECK(run.player(start.tick + 1).body.position.x() == -30);
  }
  CHECK(maps.size() == 2);
  CHECK(run.details("round_start", "map", nobody) ==
        Run(yaml).details("round_start", "map", nobody));
  CHECK(run.details("round_start", "map", nobody) !=
        Run(yaml, {"seed=2"}).details("round_start", "map", nobody));
}

TEST_CASE("Under the original layout, players 8, 10 and 12 of 12 fall off a wide base") {
  const std::string yaml =
      "duration: 6\nplayers: [{name: p, count: 12}]\n"
      "map: {parts: [{name: Base, size: [221.4, 2, 196.2], position: [0, -1, 0]}]}";
  const auto fallen = [&](const char* layout) {
    Ticks numbers;
    for (const Event& event : Run(yaml, {layout}).log) {
      if (event.type == "death") numbers.push_back(event.player + 1);
    }
    return numbers;
  };
  CHECK(fallen("spawn.layout=original") == Ticks{8, 10, 12});
  CHECK(fallen("spawn.layout=ring").empty());
}

}  // namespace
}  // namespace reprise::test

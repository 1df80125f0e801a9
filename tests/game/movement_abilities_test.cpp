// Superjump and Dash. The table's figures follow from the motion model, worked out apart from it.
#include <fmt/format.h>

#include "tests/game/play.hpp"

namespace reprise::test {
namespace {

std::string charge_of(int ticks) {
  return solo("superjump", fmt::format("{{at: 0.5, press: ability, hold: {}}}", ticks / 60.0));
}

TEST_CASE("Superjump's five rows, at both edges of each") {
  struct Row {
    int first, last;
    double tau, apex, air_time, range, ballistic_range;
  };
  for (const Row& row :
       {Row{1, 60, 3, 9.05, 0.61, 37.2, 63.9}, Row{61, 120, 4, 16.14, 0.81, 66.3, 113.7},
        Row{121, 180, 5, 25.28, 1.02, 103.7, 177.9}, Row{181, 239, 6, 36.45, 1.22, 149.4, 256.4},
        Row{240, 400, 7, 49.66, 1.43, 203.5, 349.1}}) {
    for (const int held : {row.first, row.last}) {
      CAPTURE(held);
      const Run run(charge_of(held));
      CHECK(run.number("ana.superjump.tau") == row.tau);
      CHECK(run.number("ana.superjump.apex") == near(row.apex, 0.02));
      CHECK(run.number("ana.superjump.air_time") == near(row.air_time, 1.0 / 60));
      CHECK(run.number("ana.superjump.range") == near(row.range, 0.6));
      CHECK(run.ticks("launch") == Ticks{30 + std::min(held, 240)});
      CHECK(run.details("launch", "velocity") ==
            fmt::format("[0, {}, {}]", 20 * row.tau, -35 * row.tau));
      const Run ballistic(charge_of(held), {"character.air_acceleration=0"});
      CHECK(ballistic.number("ana.superjump.range") == near(row.ballistic_range, 0.6));
    }
  }
}

TEST_CASE("Superjump does not depend on the tick rate by more than a tick") {
  for (const int rate : {30, 48, 120, 240}) {
    const Run run(charge_of(240), {fmt::format("physics.tick_rate={}", rate)});
    CHECK(run.number("ana.superjump.tau") == 7);
    CHECK(run.number("ana.superjump.range") == near(203.5, 0.6));
  }
}

TEST_CASE("A charging player is Busy, crawls, and neither jumps nor sprints") {
  const Run run(
      solo("superjump", "{at: 0, press: [ability, jump, sprint], hold: 2, move: [1, 0, 0]}"));
  CHECK(run.player(100).stance.busy);
  CHECK(run.player(100).body.grounded);
  CHECK(run.player(100).body.velocity.x() == near(0.16, 1e-9));
}

TEST_CASE("A release that comes before the ground is lost, and a full charge follows") {
  const Run run(solo("superjump", "{at: 0, press: jump}, {at: 0.1, press: ability, hold: 0.1}"));
  REQUIRE(run.ticks("charge").size() == 1);
  CHECK(run.ticks("charge")[0] > 30);
  CHECK(run.ticks("launch") == Ticks{run.ticks("charge")[0] + 240});
  CHECK(run.number("ana.superjump.tau") == 7);
}

TEST_CASE("A flight is measured to its end while the next use waits") {
  const Run run(
      solo("superjump", "{at: 0, press: ability, hold: 1}, {at: 1.3, press: ability, hold: 2}"),
      {"abilities.superjump.cooldown=0"});
  CHECK(run.number("ana.superjump[0].range") == near(37.2, 0.6));
  CHECK(run.number("ana.superjump[1].tau") == 4);
}

TEST_CASE("Dash covers 50 studs in 14 ticks, and peaks above 500 studs a second") {
  const Run run(solo("dash", "{at: 0, press: ability, move: [1, 0, 0], for: 0.2}"));
  CHECK(run.number("ana.dash.distance") == near(50, 0.55));
  CHECK(run.number("ana.dash.duration") == near(14.0 / 60, 1e-12));
  CHECK(-run.player(2).body.velocity.z() > 500);
  CHECK(run.player(12).body.yaw == 0);
  CHECK(run.player(12).body.position.x() == 0);
}

TEST_CASE("Dash works in the air, without gravity") {
  const Run run(solo("dash", "{at: 0, press: ability}"), {"ana.position.y=100"});
  CHECK(run.player(14).body.position.y() == 100);
  CHECK(run.player(14).body.position.z() == near(-50, 0.55));
}

TEST_CASE("A wall stops Dash, which then ends at its time limit") {
  const Run run(solo("dash", "{at: 0, press: ability}") +
                "map: {parts: [{name: Base, size: [200, 2, 200], position: [0, -1, 0]},"
                " {name: Wall, size: [40, 20, 2], position: [0, 10, -21]}]}");
  CHECK(run.number("ana.dash.distance") == near(19, 0.01));
  CHECK(run.number("ana.dash.duration") == 0.4);
}

TEST_CASE("God's Dash is for admins, and goes 65, lifts 1 and heals 10") {
  const std::string yaml = solo("God's Dash", "{at: 0, press: ability}, {at: 1, press: ability}");
  CHECK(Run(yaml).details("refused", "reason") == "admin admin");
  const Run run(yaml, {"ana.admin=true", "ana.health=50"});
  CHECK(run.number("ana.gods_dash.distance") == near(65, 0.55));
  CHECK(run.player(14).body.position.y() == near(4, 0.02));
  CHECK(run.number("ana.health") == 70);
}

TEST_CASE("Sprint is 2.5 times as fast until 100 stamina are gone at 17 a second") {
  const Run run(solo("dash", "{at: 0, press: sprint, hold: 7, move: [1, 0, 0]}"));
  CHECK(run.player(60).stamina == near(83, 1e-9));
  CHECK(run.player(352).body.velocity.x() == near(40, 1e-9));
  CHECK(run.player(400).body.velocity.x() == near(16, 1e-9));
  CHECK(run.player(450).stamina == 0);
  CHECK(run.player(510).stamina == near(65, 1e-9));
}

TEST_CASE("Characters in one place push each other apart") {
  const Run run(solo("dash", "", "  - {name: bo, position: [0, 3, 0]}", 1));
  CHECK(run.number("ana.position.x") == near(-1, 1e-9));
  CHECK(run.number("bo.position.x") == near(1, 1e-9));
}

}  // namespace
}  // namespace reprise::test

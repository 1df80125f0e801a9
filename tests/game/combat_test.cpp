#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "tests/game/play.hpp"

namespace reprise::test {
namespace {

constexpr std::string_view press = "{at: 0, press: ability}";
constexpr std::string_view beam = "{at: 0, press: ability}, {at: 2, press: click}";
constexpr std::string_view throw_50 =
    "{at: 0, press: ability}, {at: 1, aim: [0, 0, -50], press: click}";

std::string victim_at(double x, double y, double z, double yaw = 0) {
  return fmt::format("  - {{name: bo, position: [{}, {}, {}], yaw: {}}}\n", x, y, z, yaw);
}

std::string map_with(std::string_view more) {
  return fmt::format(
      "map: {{parts: [{{name: Base, size: [400, 2, 400], position: [0, -1, 0]}}{}}}\n", more);
}

const std::string walled = map_with(", {name: Wall, size: [60, 40, 2], position: [0, 20, -11]}]");

TEST_CASE("Stomp strikes a cube of edge 34 once, after 0.6 s, and pins for 1.1 s") {
  const auto health = [](const std::string& victim) {
    return Run(solo("stomp", press, victim)).number("bo.health");
  };
  // A body reaches 2 sideways and 0.5 forward.
  CHECK(health(victim_at(18.9, 3, 17.4)) == 50);
  CHECK(health(victim_at(19, 3, 0)) == 100);
  CHECK(health(victim_at(0, 3, 17.5)) == 100);
  CHECK(health(victim_at(0, 3, 18.9, 90)) == 50);

  const Run run(solo("stomp", "{at: 0, press: ability, move: [1, 0, 0]}", victim_at(0, 3, -15)) +
                walled);
  CHECK(run.ticks("damage", 1) == Ticks{36});
  CHECK(run.number("ana.health") == 100);
  CHECK(run.player(66).body.position.x() == 0);
  CHECK(run.player(67).body.position.x() > 0);
}

TEST_CASE("Two players can kill each other in one tick") {
  const Run run(
      solo(
          "stomp", press,
          "  - {name: bo, ability: stomp, position: [9, 3, 0], inputs: [{at: 0, press: ability}]}"),
      {"players.health=50"});
  CHECK(run.details("death", "by", 0) == "bo");
  CHECK(run.details("death", "by", 1) == "ana");
  CHECK(run.number("ana.kills") == 1);
}

TEST_CASE("Burger heals 40 after a second, up to full health") {
  const Run run(solo("burger", press), {"ana.health=30"});
  CHECK(run.ticks("heal") == Ticks{60});
  CHECK(run.number("ana.health") == 70);
  CHECK(Run(solo("burger", press), {"ana.health=90"}).number("ana.burger.healed") == 10);
}

TEST_CASE("Fireball passes through its waypoints, one a tick, and bursts about 4 past its target") {
  const Vec3 from(-1.5, 3, -1);
  const Vec3 to(0, 3, -50);
  const int count = 50;  // ceil 49.02
  const Run run(solo("fireball", throw_50));
  const Tick thrown = 60 + 1 + 21;
  REQUIRE(run.ticks("throw") == Ticks{thrown});
  for (int i = 1; i <= count; ++i) {
    const double share = 1.0 * i / count;
    const Vec3 waypoint =
        from + (to - from) * share + Vec3(0, 6 * std::sin(std::numbers::pi * share), 0);
    CHECK((run.states[thrown + i].balls[0].position - waypoint).norm() < 1e-12);
  }
  CHECK(run.player(thrown + count).stance.busy);
  CHECK_FALSE(run.player(thrown + count + 1).stance.busy);
  CHECK(run.number("ana.fireball.miss_distance") == near(4, 0.3));
  for (const char* rate : {"physics.tick_rate=30", "physics.tick_rate=240"}) {
    CHECK(Run(solo("fireball", throw_50), {rate}).number("ana.fireball.miss_distance") ==
          near(4, 0.5));
  }
}

TEST_CASE(
    "Fireball bursts on a wall, spares its caster, and hits a sphere of 16.5 behind the wall") {
  const Run run(solo("fireball", throw_50) + walled);
  CHECK(run.number("ana.fireball.impact.z") == near(-9, 0.01));
  CHECK(run.number("ana.health") == 100);
  CHECK(run.player(82 + 50).stance.busy);

  // The burst is 6.05 high. The nearest point of a body is the front edge of its head, 5 high.
  const double height = 3 + 6 * std::sin(std::numbers::pi * 8 / 49) - 5;
  const double z = -9 - 0.5 - std::sqrt(16.5 * 16.5 - height * height);
  CHECK(
      Run(solo("fireball", throw_50, victim_at(-1.2, 3, z + 0.05)) + walled).number("bo.health") ==
      20);
  CHECK(
      Run(solo("fireball", throw_50, victim_at(-1.2, 3, z - 0.05)) + walled).number("bo.health") ==
      100);
}

TEST_CASE("Fireball flies through players, and with Destroyables, through other parts") {
  CHECK(Run(solo("fireball", throw_50, victim_at(-1.5, 3, -3))).number("ana.fireball.impact.z") <
        -50);
  const Run run(solo("fireball", throw_50) +
                map_with(", {size: [60, 40, 2], position: [0, 20, -11]}, {size: [60, 40, 2], "
                         "position: [0, 20, -31], destroyable: true}]"));
  CHECK(run.number("ana.fireball.impact.z") == near(-29, 0.01));
}

TEST_CASE("Fireball's target, arc and aiming time are limited, and an early click is dropped") {
  const Run run(
      solo("fireball",
           "{at: 0, press: ability, move: [1, 0, 0], for: 0}, {at: 0.5, press: click},"
           "{at: 2, aim: [500, 0, -20], arc: 99, press: click, hold: 9, move: [0, 0, 1]}"));
  CHECK(run.details("throw", "to") == "[75, 3, -20]");
  CHECK(run.details("throw", "arc") == "36");
  CHECK(run.ticks("throw") == Ticks{120 + 180 + 21});
  CHECK(run.player(300).body.position.z() == 0);
  CHECK(run.player(300).body.yaw == near(-std::atan2(75, 20) * 180 / std::numbers::pi, 1e-9));
  CHECK(run.player(302).body.position.z() > 0);
}

TEST_CASE("Laser beam does 24 a second to each body box, for 8 s, up to 135 studs or a wall") {
  const auto damage = [](const std::string& victim, const std::string& map = "") {
    return Run(solo("laser_beam", beam, victim) + map, {"character.max_health=1000"})
        .number("ana.damage_dealt");
  };
  CHECK(damage(victim_at(0, 3, -50)) == near(8 * 48, 1e-9));
  CHECK(damage(victim_at(1.6, 3, -50)) == near(8 * 24, 1e-9));    // An arm.
  CHECK(damage(victim_at(0, 3, -50, 90)) == near(8 * 96, 1e-9));  // From the side, both arms too.
  CHECK(damage(victim_at(2.5, 3, -50)) == 0);
  CHECK(damage(victim_at(0, 3, -136.1)) > 0);
  CHECK(damage(victim_at(0, 3, -136.2)) == 0);
  CHECK(damage(victim_at(0, 3, -50), walled) == 0);
}

TEST_CASE("Laser beam slows its caster and follows the aim") {
  const Run run(solo("laser_beam", fmt::format("{}, {{at: 0, aim: bo, move: [0, 0, 1]}}", beam),
                     victim_at(60, 3, 0)));
  CHECK(run.ticks("beam_on") == Ticks{180});
  CHECK(run.ticks("beam_off") == Ticks{660});
  CHECK(run.player(400).body.velocity.z() == near(4, 1e-9));
  CHECK(run.details("death", "cause", 1) == "laser_beam");
}

TEST_CASE("The sword hits 0.3 s after a swing, at most every 0.35 s, within its box") {
  const std::string_view swings = "{at: 0, press: sword, hold: 1}";
  const Run run(solo("dash", swings, victim_at(0, 3, -2.9)));
  CHECK(run.ticks("damage", 1) == Ticks{18, 39, 60});
  CHECK(run.number("bo.health") == 55);
  CHECK(Run(solo("dash", swings, victim_at(0, 3, -3))).number("bo.health") == 100);
  CHECK(Run(solo("dash", swings, victim_at(0, 3, 2.5))).number("bo.health") == 100);
}

TEST_CASE("Pick-ups") {
  const auto with = [](std::string_view pickups) {
    return map_with(fmt::format("], pickups: [{}]", pickups));
  };
  const std::string strength = "{kind: strength, position: [0, 3, 0]}";
  SUBCASE("strength doubles damage for 6 s") {
    const auto stomp_at = [&](double time) {
      return Run(
          solo("stomp", fmt::format("{{at: {}, press: ability}}", time), victim_at(9, 3, 0)) +
          with(strength));
    };
    CHECK(stomp_at(5.4).details("damage", "amount", 1) == "100");
    CHECK(stomp_at(5.41).details("damage", "amount", 1) == "50");
  }
  SUBCASE("speed doubles speed, and replaces strength") {
    const Run run(solo("dash", "{at: 0, move: [1, 0, 0]}") +
                  with(strength + ", {kind: speed, position: [16, 3, 0]}"));
    CHECK(run.player(30).boost == Boost::strength);
    CHECK(run.player(120).boost == Boost::speed);
    CHECK(run.player(120).body.velocity.x() == near(32, 1e-9));
  }
  SUBCASE("health gives 20") {
    CHECK(Run(solo("dash", "") + with("{kind: health, position: [0, 3, 0]}"), {"ana.health=50"})
              .number("ana.health") == 70);
  }
  SUBCASE("ability clears the cooldown, on the server too") {
    const Run run(solo("dash", "{at: 0, press: ability}, {at: 1, press: ability}") +
                  with("{kind: ability, position: [0, 3, -50]}"));
    CHECK(run.ticks("dash") == Ticks{0, 60});
  }
}

}  // namespace
}  // namespace reprise::test

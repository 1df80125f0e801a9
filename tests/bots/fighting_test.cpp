#include <doctest/doctest.h>
#include <fmt/format.h>

#include "tests/bots/referee.hpp"

namespace reprise::test {
namespace {

// It stays where it is, and only uses its ability.
constexpr std::string_view turret = "bot: {reaction_time: 0.1, actions: [use]}";

Scenario meeting(std::string_view ana, std::string_view ben, double seconds,
                 std::string_view more = "") {
  return scenario_from(fmt::format(R"(
duration: {}
players:
  - {{name: ana, position: [0, 3, 0], {}}}
  - {{name: ben, {}}}
{})",
                                   seconds, ana, ben, more));
}

Match turret_against(std::string_view ability, std::string_view ben, double seconds,
                     std::string_view more = "") {
  return referee(meeting(fmt::format("{}, ability: {}", turret, ability), ben, seconds, more));
}

TEST_CASE("a bot stomps only within reach") {
  CHECK(turret_against("stomp", "position: [10, 3, 0]", 2).player(1).health == 50);
  CHECK(turret_against("stomp", "position: [25, 3, 0]", 2).count("use") == 0);
}

TEST_CASE("a bot knows a derived ability by its own numbers") {
  const char* rules = "rules: {abilities: {quake: {extends: stomp, area: 100, damage: 30}}}";
  CHECK(turret_against("quake", "position: [25, 3, 0]", 2, rules).player(1).health == 70);
}

TEST_CASE("a bot eats only when little would be wasted") {
  CHECK(turret_against("burger, health: 50", "position: [90, 3, 0]", 2).player(0).health == 90);
  CHECK(turret_against("burger, health: 90", "position: [90, 3, 0]", 2).count("use") == 0);
}

TEST_CASE("a bot leads its Fireball") {
  // In the 1.3 s from the click to the burst, ben walks 21 studs: more than the blast's radius.
  const Match match =
      turret_against("fireball", "position: [-20, 3, -55], inputs: [{at: 0, move: [1, 0, 0]}]", 4);
  CHECK(match.player(1).health == 20);
  const Vec3 target = std::get<Vec3>(*match.all("throw").at(0).find("to"));
  const double ben_then = -20 + 16.0 * match.all("explode").at(0).tick / 60;
  CHECK(std::abs(target.x() - ben_then) < 4);
}

TEST_CASE("a bot lobs its Fireball over a wall, and keeps its beam until it can see") {
  const char* wall =
      "map: {parts: [{size: [200, 2, 200], position: [0, -1, 0]},"
      "{size: [60, 14, 2], position: [0, 7, -25]}]}";
  CHECK(turret_against("fireball", "position: [0, 3, -55]", 4, wall).player(1).health == 20);
  CHECK(turret_against("laser_beam", "position: [0, 3, -55]", 6, wall).count("use") == 0);
  CHECK_FALSE(turret_against("laser_beam", "position: [0, 3, -55]", 6).player(1).alive);
}

TEST_CASE("aim error makes a bot miss") {
  const auto damage_with = [](int error) {
    const std::string ana =
        fmt::format("ability: laser_beam, bot: {{aim_error: {}, actions: [use]}}", error);
    return referee(meeting(ana, "position: [0, 3, -80]", 5)).player(0).statistics.damage_dealt;
  };
  CHECK(damage_with(10) < damage_with(0) / 2);
}

TEST_CASE("a bot dashes and leaps toward a far enemy, also at high ping") {
  for (const char* ping : {"0", "200"}) {
    CAPTURE(ping);
    const Match dash =
        turret_against(fmt::format("dash, ping_ms: {}", ping), "position: [60, 3, 0]", 2);
    CHECK(std::abs(dash.player(0).body.position.x() - 50) < 1);
    // Of the five ranges, tau 5's 103.7 is the nearest.
    const Match leap =
        turret_against(fmt::format("superjump, ping_ms: {}", ping), "position: [105, 3, 0]", 5);
    CHECK(std::get<double>(*leap.all("launch").at(0).find("tau")) == 5);
    CHECK(std::abs(leap.player(0).body.position.x() - 104) < 3);
  }
}

TEST_CASE("God's Dash is for a bot that is an admin") {
  CHECK(turret_against("gods_dash, admin: true", "position: [140, 3, 0]", 3).count("dash") == 2);
  CHECK(turret_against("gods_dash", "position: [140, 3, 0]", 3).count("refused") == 0);
}

TEST_CASE("a bot dodges what it sees coming, if it is quick enough") {
  const auto health_of = [](double reaction_time, std::string_view ben) {
    const std::string ana = fmt::format(
        "bot: {{reaction_time: {}, actions: [{{do: dodge, sprint: true}}]}}", reaction_time);
    return referee(meeting(ana, ben, 5)).player(0).health;
  };
  const char* stomp = "ability: stomp, position: [8, 3, 0], inputs: [{at: 1, press: ability}]";
  CHECK(health_of(0.1, stomp) == 100);
  CHECK(health_of(8, stomp) == 50);
  const char* ball =
      "ability: fireball, position: [60, 3, 0], inputs: "
      "[{at: 0, press: ability}, {at: 1.5, aim: [0, 0, 0], press: click}]";
  CHECK(health_of(0.1, ball) == 100);
  CHECK(health_of(8, ball) == 20);
}

TEST_CASE("the first action that holds and can be done is taken") {
  const auto play = [](int health) {
    const std::string ana = fmt::format(
        "health: {}, bot: {{actions: [dodge, {{do: take, if: health < 50}}, attack]}}", health);
    return referee(meeting(ana, "position: [30, 3, 0]", 2.6,
                           "map: {parts: [{size: [200, 2, 200], position: [0, -1, 0]}],"
                           "pickups: [{kind: health, position: [-30, 2, 0]}]}"));
  };
  CHECK(play(40).player(0).health == 60);
  CHECK(play(50).count("pickup") == 0);
  CHECK(play(50).player(1).health < 100);
}

TEST_CASE("a bot does nothing before its reaction time is nearly over") {
  const Scenario slow =
      meeting("bot: {reaction_time: 2, actions: [press]}", "position: [9, 3, 0]", 3);
  for (const Match& match : referee_seeds(slow, 10)) {
    CHECK(match.all("use").at(0).tick >= 90);
    CHECK(match.all("use").at(0).tick <= 150);
  }
}

TEST_CASE("a bot can flee, and can pick on the weakest") {
  const Match fled =
      referee(meeting("bot: {actions: [{do: flee, sprint: true}]}", "position: [9, 3, 0]", 2));
  CHECK(fled.player(0).body.position.x() < -50);
  const Match picked =
      referee(meeting("bot: {target: weakest, actions: [attack]}", "position: [15, 3, 0]", 4,
                      "  - {name: cho, position: [-30, 3, 0], health: 20}"));
  CHECK(picked.player(1).health == 100);
  CHECK_FALSE(picked.player(2).alive);
}

}  // namespace
}  // namespace reprise::test

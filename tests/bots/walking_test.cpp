// A bot at z = 30 must get to a player who stands still at z = -30.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include "tests/bots/referee.hpp"

namespace reprise::test {
namespace {

constexpr std::string_view yard = "{name: Yard, size: [80, 2, 100], position: [0, -1, 0]}";

std::vector<Match> chases(std::string_view parts, double prey_height = 0,
                          std::string_view more = "ability: burger") {
  return referee_seeds(scenario_from(fmt::format(R"(
map: {{parts: [{}]}}
duration: 20
players:
  - {{name: hunter, bot: fighter, position: [0, 3, 30], {}}}
  - {{name: prey, position: [0, {}, -30]}}
)",
                                                 parts, more, prey_height + 3)),
                       4);
}

void check_caught(const std::vector<Match>& matches) {
  for (const Match& match : matches) {
    CHECK(match.fault == "");
    CHECK(match.player(0).alive);
    CHECK(match.player(0).statistics.kills == 1);
  }
}

std::string in_yard(std::string_view parts) { return fmt::format("{}, {}", yard, parts); }

std::string two_floors(double gap) {
  return fmt::format(
      "{{size: [40, 2, 60], position: [0, -1, {0}]}}, "
      "{{size: [40, 2, 60], position: [0, -1, -{0}]}}",
      30 + gap / 2);
}

TEST_CASE("a bot finds its way out of a dead end") {
  check_caught(
      chases(in_yard("{size: [50, 20, 1], position: [0, 10, 10]},"
                     "{size: [1, 20, 30], position: [-25, 10, 25]},"
                     "{size: [1, 20, 30], position: [25, 10, 25]}")));
}

TEST_CASE("a bot finds a door of 4 studs, wherever it lies") {
  for (const double x : {20.0, 20.6, 21.0}) {
    CAPTURE(x);
    check_caught(
        chases(in_yard(fmt::format("{{size: [200, 20, 1], position: [{}, 10, 0]}},"
                                   "{{size: [200, 20, 1], position: [{}, 10, 0]}}",
                                   x - 102, x + 102))));
  }
}

TEST_CASE("a bot gets up by a jump, a ramp or a truss") {
  const auto tower = [](double height, std::string_view way_up) {
    const std::string block =
        fmt::format("{{size: [20, {}, 20], position: [0, {}, -30]}}", height, height / 2);
    return chases(in_yard(block + std::string(way_up)), height);
  };
  check_caught(tower(6, ""));
  check_caught(tower(14,
                     ", {shape: wedge, size: [8, 14, 24], position: [22, 7, -30], "
                     "orientation: [0, -90, 0]}"));
  check_caught(tower(20, ", {shape: truss, size: [2, 20, 2], position: [-11, 10, -29]}"));
}

TEST_CASE("a bot that drops past a truss does not hang on it") {
  const Scenario descent = scenario_from(fmt::format(R"(
map: {{parts: [{}, {{size: [4, 30, 4], position: [0, 15, 0]}},
              {{shape: truss, size: [2, 30, 2], position: [3, 15, 1]}}]}}
duration: 8
players:
  - {{name: hunter, bot: fighter, ability: burger, position: [0, 33, 0]}}
  - {{name: prey, position: [12, 3, 1]}}
)",
                                                     yard));
  check_caught(referee_seeds(descent, 8));
}

TEST_CASE("a bot leaves a platform 150 studs above the yard") {
  const Scenario descent = scenario_from(fmt::format(R"(
map: {{parts: [{}, {{size: [30, 1, 30], position: [0, 149.5, 0]}}]}}
duration: 15
players:
  - {{name: hunter, bot: fighter, ability: burger, position: [0, 153, 0]}}
  - {{name: prey, position: [0, 3, 0]}}
)",
                                                     yard));
  check_caught(referee_seeds(descent, 4));
}

TEST_CASE("a bot tells one floor from another") {
  check_caught(chases(in_yard("{size: [80, 1, 70], position: [0, 11.5, -15]},"
                              "{shape: wedge, size: [10, 12, 20], position: [30, 6, 30], "
                              "orientation: [0, 180, 0]}"),
                      12));
}

TEST_CASE("a bot jumps a gap, with a sprint if need be") {
  check_caught(chases(two_floors(5)));
  check_caught(chases(two_floors(12)));
}

TEST_CASE("a bot goes round lava") {
  check_caught(chases(in_yard("{size: [66, 0.2, 30], position: [-7, 0.1, 0], kills: true}")));
}

TEST_CASE("a bot follows a narrow, crooked bridge") {
  check_caught(chases(two_floors(40) +
                      ", {size: [4, 2, 56], position: [0, -1, 0], orientation: [0, 35, 0]}"));
}

TEST_CASE("a bot dashes or leaps over what is too wide to jump") {
  check_caught(chases(two_floors(24), 0, "ability: dash"));
  check_caught(chases(two_floors(24), 0, "ability: superjump"));
}

TEST_CASE("a bot that cannot cross neither falls nor freezes") {
  const std::string ledges =
      "{size: [24, 2, 16], position: [0, -1, 30]},"
      "{size: [3, 2, 3], position: [0, -1, -30]}";
  for (const char* more : {"ability: burger", "ability: dash", "ability: superjump",
                           "ability: dash, ping_ms: 200", "ability: gods_dash, admin: true"}) {
    CAPTURE(more);
    for (const Match& match : chases(ledges, 0, more)) {
      CHECK(match.falls() == 0);
      CHECK(match.longest_stall < 5);
    }
  }
}

TEST_CASE("a bot does not try a jump that its own rules rule out") {
  const auto weak =
      chases(two_floors(12), 0, "ability: burger, rules: {character: {jump_height: 1}}");
  for (const Match& match : weak) CHECK(match.count("death") == 0);
}

TEST_CASE("bots meet across the whole default map") {
  const Match match = referee(scenario_from(R"(
round: {count: 1}
players: [{name: bot, bot: fighter, count: 2}]
)"));
  CHECK(match.count("death") >= 1);
  CHECK(match.falls() == 0);
}

}  // namespace
}  // namespace reprise::test

#include <algorithm>

#include <fmt/format.h>

#include "tests/game/play.hpp"
#include "tests/support/refusal.hpp"

namespace reprise::test {
namespace {

const std::string family = R"(
duration: 1
rules:
  abilities:
    flicker: {extends: blink, cooldown: 1}
    blink: {extends: Dash, distance: 20}
players:
  - {name: ana, ability: flicker, position: [0, 3, 0], inputs: &go [{at: 0, press: ability}]}
  - {name: bo, ability: flicker, position: [10, 3, 0], inputs: *go, rules: {abilities.blink.distance: 30}}
  - {name: cy, position: [20, 3, 0], inputs: *go}
)";

TEST_CASE("An ability inherits through any depth, and a player's own rules do not leak") {
  const Run run(family, {"abilities.dash.lift=2"});
  CHECK(run.number("ana.flicker.distance") == near(20, 0.55));
  CHECK(run.number("bo.flicker.distance") == near(30, 0.55));
  CHECK(run.number("cy.dash.distance") == near(50, 0.55));
  CHECK(run.player(12).body.position.y() == near(5, 0.1));
  CHECK(run.playback.simulation().kit(0).ability.terms.cooldown == 1);
  CHECK(run.playback.simulation().kit(2).ability.terms.cooldown == 5);
}

TEST_CASE("An ability is also each of those that it extends, unless it must be exactly") {
  const Run run(family +
                "expect: [ana.ability = dash, ana.ability = Blink, ana.ability != exactly dash,"
                " ana.ability = exactly flicker, cy.ability != blink, ana.dash.distance < 21]");
  CHECK(run.playback.passed());
  CHECK(refusal([&] { run.number("cy.blink.distance"); }) == saying("carries dash"));
}

TEST_CASE("A cycle, an unknown parent, or a shared rule as a player's own is an error") {
  const auto error_with = [](const char* setting) {
    return refusal([&] { const Run run(family, {setting}); });
  };
  CHECK(error_with("abilities.blink.extends=flicker") ==
        saying("cycle: blink -> flicker -> blink"));
  CHECK(error_with("abilities.blink.extends=dsah") == saying("did you mean \"dash\"?"));
  CHECK(error_with("abilities.dash.extends=stomp") == saying("a kind of its own"));
  CHECK(error_with("abilities.blink.area=3") == saying("unknown rule \"area\" in abilities.blink"));
  CHECK(error_with("bo.rules.physics.gravity=1") == saying("the same for everyone"));
}

TEST_CASE("No rule at either end of its range gives a number that is not finite") {
  const Rules defaults;
  std::string yaml =
      "duration: 4\nmap: {parts: [{name: Base, size: [90, 2, 90], position: [0, -1, 0]}],"
      " pickups: [{kind: speed, position: [0, 3, 0]}, {kind: strength, position: [3, 3, "
      "0]}]}\nplayers:\n";
  int x = 0;
  for (const AbilityClass& ability : defaults.abilities) {
    yaml += fmt::format(
        "  - {{ability: {}, admin: true, position: [{}, 3, 0], inputs: [{{at: 0, press: [ability, "
        "sword,"
        " sprint], hold: 1, move: [1, 0, 1]}}, {{at: 2, press: [click, jump], aim: player1}}]}}\n",
        ability.name, 3 * x++);
  }
  for (const Rule& rule : list_rules(defaults)) {
    if (rule.type != RuleType::number && rule.type != RuleType::whole_number) continue;
    for (const double end : {rule.info.range.low, rule.info.range.high}) {
      const std::string setting = fmt::format("{}={}", rule.key, end);
      CAPTURE(setting);
      const Run run(yaml, {setting});
      CHECK(std::ranges::all_of(all_metrics(run.playback.tally()), [](const NamedValue& metric) {
        const auto* number = std::get_if<double>(&metric.value);
        return number == nullptr || std::isfinite(*number);
      }));
    }
  }
}

}  // namespace
}  // namespace reprise::test

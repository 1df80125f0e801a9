#include "sim/diff/comparison.hpp"

#include "sim/diff/blame.hpp"
#include "sim/scenario/from_replay.hpp"
#include "tests/replay/runs.hpp"
#include "tests/support/near.hpp"
#include "tests/support/refusal.hpp"

namespace reprise::test {
namespace {

using Keys = std::vector<std::string>;

Comparison compared(const Scenario& a, const Scenario& b, std::optional<double> tolerance = {}) {
  ReplayReader golden(source_of(recording_of(Played(a))));
  Played today(b);
  return compare(golden, today, tolerance);
}

Comparison jump_with(const Keys& settings, std::optional<double> tolerance = {}) {
  return compared(scenario_from(jump_yaml), scenario_from(jump_yaml, settings), tolerance);
}

Comparison jump_edited(std::string_view old, std::string_view with) {
  return compared(scenario_from(jump_yaml), scenario_from(replaced(jump_yaml, old, with)));
}

std::string causes_of(const Comparison& comparison) {
  std::string text;
  for (const Cause& cause : comparison.causes) {
    const ComparisonLine line = line_of(cause);
    text += line.subject + " " + line.values + ";";
  }
  return text;
}

const Effect& effect_on(const Comparison& comparison, std::string_view key) {
  return comparison.effects.at(std::ranges::find(comparison.effects, key, &Effect::key) -
                               comparison.effects.begin());
}

// "KEY: yes" for each cause that has an effect alone.
std::string blamed(const Scenario& a, const Scenario& b) {
  const ReplaySource golden = source_of(recording_of(Played(a)));
  std::string text;
  for (const Blame& one : blame(scenario_of_replay(golden), b, compared(a, b).causes, &golden)) {
    const bool acts = one.alone && !one.alone->equal;
    text += one.cause + ": " +
            (acts        ? one.alone->first->entity
             : one.alone ? "nobody"
                         : one.obstacle) +
            ";";
  }
  return text;
}

constexpr const char* first_post = "    - {name: Post, size: [2, 8, 2], position: [15, 4, 15]}\n";

}  // namespace

TEST_CASE("a run equals itself") {
  const Comparison same = jump_with({});
  CHECK(same.equal);
  CHECK(lines_of(same).empty());
}

TEST_CASE("a changed rule reads as cause, first field and effect") {
  const Comparison comparison = jump_with({"abilities.superjump.forward_per_tau=30"});
  CHECK(causes_of(comparison) == "abilities.superjump.forward_per_tau 35 -> 30;");
  const Difference& first = comparison.first.value();
  CHECK(first.tick == 271);
  CHECK(first.entity + "." + first.field == "ana.velocity.z");
  // 7 x 35 and 7 x 30, less one tick of air control at 143.
  CHECK(std::get<double>(first.a) == near(-245 + 143.0 / 60, 1e-9));
  CHECK(std::get<double>(first.b) == near(-210 + 143.0 / 60, 1e-9));
  CHECK(comparison.effects.at(0).note == saying("ana now dies at"));
  CHECK(comparison.effects.at(1).note == "ana no longer lands");
  CHECK(std::ranges::is_sorted(comparison.effects, std::greater(), &Effect::weight));
}

TEST_CASE("one ulp in a rule is found, and shown with its bits") {
  const Comparison comparison =
      jump_with({"abilities.superjump.forward_per_tau=35.00000000000001"});
  CHECK(causes_of(comparison) == "abilities.superjump.forward_per_tau 35 -> 35.00000000000001;");
  CHECK(text_of(lines_of(comparison)) == saying("tick 271 (4.517 s)  ana.velocity.z"));
  CHECK(text_of(lines_of(comparison)) == saying("(bits 0xc06e"));
}

TEST_CASE("a tolerance compares by distance") {
  const Keys nudge{"abilities.superjump.forward_per_tau=35.01"};
  CHECK(!jump_with(nudge).equal);
  // 0.07 studs/s more, for 1.43 s.
  CHECK(jump_with(nudge, 0.5).equal);
  CHECK(jump_with(nudge, 0.5).farthest.value() == near(0.1, 0.02));
  CHECK(jump_with(nudge, 0.05).first.value().field == "position.z");
  CHECK(jump_with(nudge, 0.05).first.value().tick == near(270 + 0.05 / 0.07 * 60, 1));
  CHECK(!jump_with({"bo.health=50"}, 0.5).equal);
}

TEST_CASE("causes without an effect on play leave runs equal") {
  for (const char* setting :
       {"abilities.stomp.damage=1", "seed=5", "bo.ability=fireball", "bo.admin=true"}) {
    const Comparison comparison = jump_with({setting});
    CAPTURE(setting);
    CHECK(comparison.equal);
    CHECK(comparison.causes.size() == 1);
    CHECK(text_of(lines_of(comparison)) == saying("no effect on play"));
  }
}

TEST_CASE("a part that is added in front of the others changes no play") {
  const Comparison comparison =
      jump_edited("  parts:\n", "  parts:\n    - {name: Sign, position: [0, 90, 90]}\n");
  CHECK(comparison.equal);
  CHECK(causes_of(comparison) == "map.Sign added: [0, 90, 90];");
}

TEST_CASE("parts are matched although their names repeat") {
  CHECK(causes_of(jump_edited(first_post, "")) == "map.Post removed: [15, 4, 15];");
  CHECK(causes_of(jump_edited("[-15, 4, 15]", "[-15, 4, 12]")) ==
        "map.Post.position [-15, 4, 15] -> [-15, 4, 12] (moved);");
  CHECK(causes_of(jump_edited("Post", "Pole")) == "map.Post Post -> Pole (renamed);");
  CHECK(causes_of(jump_edited("[15, 4, 15]", "[15, 4, 15], kills: true")) ==
        "map.Post.kills false -> true;");

  const std::string swapped =
      replaced(replaced(jump_yaml, "[15, 4, 15]", "[-14, 4, 15]"), "[-15, 4, 15]", "[16, 4, 15]");
  CHECK(causes_of(compared(scenario_from(jump_yaml), scenario_from(swapped))) ==
        "map.Post.position [15, 4, 15] -> [16, 4, 15] (moved);map.Post.position [-15, 4, 15] -> "
        "[-14, 4, 15] (moved);");
}

TEST_CASE("many like changes share a line, and a walkable area that changed is named") {
  const std::string start = "duration: 1\nplayers: [{}]\nmap:\n  parts:\n";
  const std::string tile = "  - {name: Tile, size: [20, 2, 20], position: [0, -1, 0]}\n";
  std::string row = start + tile;
  for (int i = 1; i <= 12; ++i) row += replaced(tile, "[0,", "[" + std::to_string(20 * i) + ",");
  const std::string text =
      text_of(lines_of(compared(scenario_from(row), scenario_from(start + tile))));
  CHECK(text == saying("removed: 12 parts"));
  CHECK(text == saying("the walkable area of"));
}

TEST_CASE("an inherited value counts as the ability's own") {
  // God's Dash extends Dash, whose max_time is 0.4.
  CHECK(causes_of(jump_with({"abilities.gods_dash.max_time=0.4"})) == "");
  CHECK(causes_of(jump_with({"abilities.gods_dash.max_time=1"})) ==
        "abilities.gods_dash.max_time 0.4 -> 1;");
}

TEST_CASE("a script's input is a cause") {
  const Comparison comparison = jump_with({"ana.inputs.charge.hold=1"});
  CHECK(causes_of(comparison) == "ana.inputs.ability down -> up (first at tick 90, 1.500 s);");
  CHECK(effect_on(comparison, "ana.superjump.tau").b == Value(3.0));
}

TEST_CASE("a bot's inputs are effects") {
  const Comparison comparison = compared(scenario_from(bots_yaml, {"duration=5"}),
                                         scenario_from(bots_yaml, {"duration=5", "seed=2"}));
  CHECK(causes_of(comparison) == "seed 1 -> 2;");
  CHECK(std::ranges::any_of(comparison.effects, [](const Effect& effect) {
    return effect.key.starts_with("a1.inputs.");
  }));
}

TEST_CASE("a change to a bot is a cause") {
  const auto with_bot = [](const char* bot) {
    return scenario_from(replaced(bots_yaml, "bot: expert", bot), {"duration=4"});
  };
  const Scenario quick = with_bot("bot: {extends: expert, reaction_time: 0.1}");
  const Scenario slow = with_bot("bot: {extends: expert, reaction_time: 0.9}");
  CHECK(causes_of(compared(quick, slow)).starts_with("c.bot expert (reaction_time 0.1,"));
  CHECK(causes_of(compared(with_bot("bot: expert"), slow)) ==
        saying("expert -> expert (reaction_time 0.9,"));
  CHECK(blamed(quick, slow) != "c.bot: nobody;");
  CHECK(compared(with_bot("bot: {actions: [wait]}"), with_bot("bot: {actions: [roam]}"))
            .causes.at(0)
            .key == "c.bot");
}

TEST_CASE("runs of different lengths and rosters are compared") {
  const Comparison shorter = jump_with({"duration=8"});
  CHECK(causes_of(shorter) == "duration 10 -> 8;");
  CHECK(shorter.first.value().tick == 481);

  const Comparison more =
      jump_edited("players:\n", "players:\n  - {name: cy, position: [-8, 3, 0]}\n");
  CHECK(causes_of(more) == "players.cy added: dash;");
  CHECK(more.first.value().entity == "cy");
  CHECK(std::ranges::all_of(more.effects,
                            [](const Effect& effect) { return effect.key.starts_with("cy."); }));
}

TEST_CASE("runs at two tick rates are compared at the same times") {
  CHECK(jump_with({"physics.tick_rate=120"}, 2).equal);
  CHECK(jump_with({"physics.tick_rate=30"}, 2).equal);
  CHECK(!jump_with({"physics.tick_rate=30", "physics.gravity=190"}, 2).equal);
  CHECK(causes_of(jump_with({"physics.tick_rate=120"})) == "physics.tick_rate 60 -> 120;");
}

TEST_CASE("blame says which cause did what") {
  const Scenario before = scenario_from(jump_yaml);
  CHECK(blamed(before,
               scenario_from(jump_yaml, {"sword.damage=1", "abilities.superjump.up_per_tau=22",
                                         "bo.inputs.stroll.for=0.2", "seed=3", "bo.health=40"})) ==
        "sword.damage: nobody;abilities.superjump.up_per_tau: ana;bo.health: bo;seed: "
        "nobody;bo.inputs.move.z: bo;");
  const std::string moved =
      replaced(replaced(jump_yaml, "[0, -1, -205]", "[0, -1, -305]"), first_post, "");
  CHECK(blamed(before, scenario_from(moved)) == "map.Far.position: ana;map.Post: nobody;");
}

TEST_CASE("blame plays bots anew, and finds the code among other causes") {
  const Scenario before = scenario_from(bots_yaml, {"duration=4"});
  const std::string verdicts =
      blamed(before, scenario_from(bots_yaml, {"duration=4", "seed=9", "abilities.stomp.price=1"}));
  CHECK(verdicts.starts_with("abilities.stomp.price: nobody;seed: "));
  CHECK(!verdicts.ends_with("nobody;"));

  const ReplaySource faulty =
      source_of(recording_of(Edited(scenario_from(jump_yaml), one_ulp(80, "bo", "position.z"))));
  const std::vector<Cause> causes = jump_with({"sword.damage=1"}).causes;
  const std::vector<Blame> blames = blame(
      scenario_of_replay(faulty), scenario_from(jump_yaml, {"sword.damage=1"}), causes, &faulty);
  CHECK(blames.at(1).cause == "code");
  CHECK(blames.at(1).alone.value().first.value().tick == 80);
}

}  // namespace reprise::test

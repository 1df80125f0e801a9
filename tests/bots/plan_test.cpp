#include "sim/bots/plan/plan.hpp"

#include <doctest/doctest.h>

#include "tests/support/refusal.hpp"
#include "tests/support/sandbox.hpp"

namespace reprise::test {
namespace {

using bots::Fact;

// A busy bot with 40 health and God's Dash, 10 studs from an enemy with a Laser beam.
class FixedFacts final : public bots::Facts {
 public:
  double value_of(Fact fact) override {
    ++asked;
    if (fact == Fact::enemy_ability_effect) return static_cast<double>(Hint::Effect::beam);
    if (fact == Fact::health) return 40;
    return fact == Fact::enemy_distance ? 10 : fact == Fact::busy;
  }
  const AbilityClass* class_of(Fact fact) override {
    return find_class(built_in_classes(), fact == Fact::ability ? "gods_dash" : "laser_beam");
  }

  int asked = 0;
};

bots::Condition condition_from(const std::string& text) {
  const Node node = {.kind = Node::Kind::scalar, .place = Place::in("bot.yaml"), .text = text};
  return bots::read_condition(node, built_in_classes());
}

bool holds(const std::string& text) {
  FixedFacts facts;
  return condition_from(text).holds(facts);
}

LoadedBot bot_from(std::string_view yaml, const Path& named_in = "game.yaml") {
  const Sandbox sandbox;
  return load_bot(load_yaml(sandbox.write("game.yaml", yaml)).require("bot"), named_in, Rules{});
}

TEST_CASE("conditions compare, calculate and combine") {
  for (const char* text :
       {"health = 40", "health==40", "health != 41", "health <= 40", "health >= 40", "health>39.5",
        "health - 10 * 2 = 20", "(health - 10) * 2 = 60", "health - 10 - 10 = 20", "-health < 0",
        "health / enemy.distance = 4", "health / 0 = 0", "busy", "not not busy", "!boosted && busy",
        "busy or boosted and false", "not health < 30", "Health < 50 AND Enemy.Distance < 11"}) {
    CAPTURE(text);
    CHECK(holds(text));
  }
  for (const char* text : {"health < 40", "health > 40", "not busy", "false", "boosted | !busy",
                           "(busy or boosted) and false", "not busy and true"}) {
    CAPTURE(text);
    CHECK_FALSE(holds(text));
  }
}

TEST_CASE("an ability is its ancestors too, unless a condition says exactly") {
  CHECK(holds("ability is dash"));
  CHECK(holds("ability is exactly God's Dash"));
  CHECK_FALSE(holds("ability is exactly dash"));
  CHECK(holds("ability is not exactly dash and enemy.ability is Laser beam"));
  CHECK_FALSE(holds("enemy.ability is dash"));
  CHECK(holds("(enemy.ability.effect is beam) and enemy.ability.effect is not lob"));
}

TEST_CASE("a condition asks only for the facts that decide it") {
  FixedFacts facts;
  CHECK(condition_from("boosted and enemy.visible or busy or enemy.visible").holds(facts));
  CHECK(facts.asked == 2);
}

TEST_CASE("a bad condition is refused with its cure") {
  const auto problem = [](const std::string& text) {
    return refusal([&] { condition_from(text); });
  };
  CHECK(problem("helth < 5") == saying(R"(unknown fact "helth"; did you mean "health"?)"));
  CHECK(problem("ability is firebal") == saying(R"(did you mean "fireball"?)"));
  CHECK(problem("ability.effect is hael") == saying(R"(unknown effect "hael")"));
  CHECK(problem("ability = dash") == saying(R"(as in "ability is dash")"));
  CHECK(problem("health") == saying("compare it"));
  CHECK(problem("busy > 0") == saying("test it alone"));
  CHECK(problem("health <") == saying("ends too soon"));
  CHECK(problem("") == saying("ends too soon"));
  CHECK(problem("(busy") == saying("never closed"));
  CHECK(problem("1 < health < 5") == saying(R"("<" is out of place)"));
  CHECK(problem(std::string(100, '(')) == saying("levels of brackets"));
  CHECK(problem(std::string(5000, '1')) == saying("1000 characters at most"));
}

TEST_CASE("a bot extends another, which stays as it was") {
  const LoadedBot fighter = bot_from("bot: Fighter");
  const std::size_t inherited = fighter.plan->actions.size();
  const LoadedBot shy = bot_from("bot: {extends: fighter, reaction_time: 50 ms, first: [flee]}");
  CHECK(shy.plan->reaction_time == 0.05);
  CHECK(shy.plan->aim_error == fighter.plan->aim_error);
  CHECK(shy.plan->actions.size() == inherited + 1);
  CHECK(shy.plan->actions[0].action == BotAction::flee);
  CHECK(bot_from("bot: {extends: fighter, actions: [wait]}").plan->actions.size() == 1);
  CHECK(bot_from("bot: fighter").plan->actions.size() == inherited);
}

TEST_CASE("a bot's file names others from its own folder") {
  const Sandbox sandbox;
  sandbox.write("bots/base.yaml", "aim_error: 7\nactions: [attack]\n");
  sandbox.write("bots/brute.yaml", "extends: base.yaml\ntarget: weakest\n");
  const LoadedBot brute = bot_from("bot: bots/brute.yaml", sandbox.path("game.yaml"));
  CHECK(brute.name == "brute");
  CHECK(brute.plan->aim_error == 7);
  CHECK(brute.plan->target == BotTarget::weakest);
  CHECK(brute.files.size() == 2);

  sandbox.write("bots/base.yaml", "extends: brute.yaml\n");
  CHECK(refusal([&] { bot_from("bot: bots/brute.yaml", sandbox.path("game.yaml")); }) ==
        saying("brute.yaml extends itself"));
}

TEST_CASE("a bad bot is refused at its place") {
  const auto problem = [](std::string_view yaml) { return refusal([&] { bot_from(yaml); }); };
  CHECK(problem("bot: figther") == saying(R"(game.yaml:1:6: unknown bot "figther"; did you mean)"));
  CHECK(problem("bot: gone.yaml") == saying("game.yaml:1:6"));
  CHECK(problem("bot: [attack]") == saying("a map with `actions`"));
  CHECK(problem("bot: {aim_error: 2}") == saying("nothing to do"));
  CHECK(problem("bot: {action: [wait]}") == saying(R"(did you mean "actions"?)"));
  CHECK(problem("bot: {actions: [atack]}") == saying(R"(did you mean "attack"?)"));
  CHECK(problem("bot: {extends: novice, reaction_time: -1}") == saying("reaction_time"));
  CHECK(problem("bot:\n  actions:\n    - {do: flee, if: hurt}") == saying("game.yaml:3:22"));
}

}  // namespace
}  // namespace reprise::test

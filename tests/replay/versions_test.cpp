// Replays from other versions of the program.
#include "sim/diff/comparison.hpp"
#include "sim/replay/verify.hpp"
#include "tests/replay/runs.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/sandbox.hpp"

namespace reprise::test {
namespace {

std::string edited_jump(Edits edits) {
  return recording_of(Edited(scenario_from(jump_yaml), std::move(edits)));
}

Verification verified(const std::string& bytes) {
  ReplayReader replay(source_of(bytes));
  return verify(replay);
}

Comparison against_today(const std::string& bytes) {
  ReplayReader golden(source_of(bytes));
  Played today(scenario_from(jump_yaml));
  return compare(golden, today);
}

void forget_later_additions(Heading& heading) {
  std::erase_if(heading.state, [](const Column& column) {
    return column.field == "stamina" || column.field == "ability.tau";
  });
  std::erase_if(heading.inputs,
                [](const Column& column) { return column.field.starts_with("aim."); });
  std::erase_if(heading.rules, [](const Setting& rule) {
    return rule.name.starts_with("sword.") || rule.name.starts_with("abilities.gods_dash.");
  });
  for (RecordedPlayer& player : heading.players) player.values.pop_back();
  std::erase(heading.event_types, "charge");
}

}  // namespace

TEST_CASE("a replay with fewer fields, rules, events and metrics opens, verifies and diffs") {
  const std::string old = edited_jump(
      {.heading = forget_later_additions,
       .events =
           [](Tick, std::vector<Event>& events) {
             std::erase_if(events, [](const Event& event) { return event.type == "charge"; });
             for (Event& event : events)
               event.details.resize(std::min<std::size_t>(1, event.details.size()));
           },
       .ending =
           [](Ending& ending) {
             std::erase_if(ending.metrics,
                           [](const NamedValue& metric) { return metric.name.ends_with(".apex"); });
           }});
  CHECK(verified(old).finding == Finding::verified);
  CHECK(verified(old).ticks == 600);
  const Comparison same = against_today(old);
  CHECK(same.equal);
  CHECK(same.causes.empty());
  CHECK(text_of(lines_of(same)) == saying("stamina is not compared"));

  ReplayReader golden(source_of(old));
  Played changed(
      scenario_from(jump_yaml, {"sword.damage=20", "abilities.superjump.up_per_tau=21"}));
  const Comparison other = compare(golden, changed);
  CHECK(other.causes.size() == 2);
  CHECK(other.first.value().field == "velocity.y");
}

TEST_CASE("a recorded field that today's program lacks is a failure") {
  const std::string newer = edited_jump({.heading = [](Heading& heading) {
    heading.state.insert(
        heading.state.begin() + find_column(heading.state, "ana", "health").value(),
        {"ana", "mana"});
  }});
  CHECK(verified(newer).finding == Finding::unknown_field);
  CHECK(verified(newer).first.value().field == "mana");
  CHECK(against_today(newer).first.value().field == "mana");
}

TEST_CASE("a recorded metric that today's program lacks is a failure") {
  const std::string newer =
      edited_jump({.ending = [](Ending& ending) { ending.metrics.push_back({"ana.mana", 3.0}); }});
  CHECK(against_today(newer).first.value().field == "ana.mana");
}

TEST_CASE("a rule that today's program lacks is named") {
  const std::string newer = edited_jump(
      {.heading = [](Heading& heading) { heading.rules.push_back({"physics.wind", 3.0}); }});
  CHECK(refusal([&newer] { verified(newer); }) == saying("physics.wind"));
  CHECK(against_today(newer).causes.at(0).key == "physics.wind");
}

TEST_CASE("a fault of one ulp on one tick is pinned to that tick and field") {
  const std::string faulty = edited_jump(one_ulp(300, "ana", "velocity.y"));
  const Difference found = verified(faulty).first.value();
  CHECK(found.tick == 300);
  CHECK(found.entity == "ana");
  CHECK(found.field == "velocity.y");

  const Comparison comparison = against_today(faulty);
  CHECK(comparison.causes.at(0).kind == CauseKind::code);
  CHECK(text_of(lines_of(comparison)) == saying("tick 300 (5.000 s)  ana.velocity.y"));
  CHECK(text_of(lines_of(comparison)) == saying("bits 0x"));
}

TEST_CASE("a forged event or metric does not verify") {
  const Sandbox box;
  box.write("event.replay", edited_jump({.events = [](Tick tick, std::vector<Event>& events) {
              if (tick == 100) events.push_back({99, "heal", 1});
            }}));
  box.write("metric.replay",
            edited_jump({.ending = [](Ending& ending) { ending.metrics[0].value = -1.0; }}));
  const Finished both = box.reprise({"verify", "event.replay", "metric.replay"});
  CHECK(both.status == 1);
  CHECK(both.out == saying("bo.events.heal"));
  CHECK(both.out == saying("metrics.ana."));
}

TEST_CASE(
    "a replay of another physics revision opens and traces, and says why it does not verify") {
  Edits edits = one_ulp(280, "ana", "position.z");
  edits.heading = [](Heading& heading) { heading.revision = physics_revision + 6; };
  const Sandbox box;
  box.write("other.replay", edited_jump(edits));
  CHECK(box.reprise({"show", "other.replay"}).status == 0);
  CHECK(box.reprise({"trace", "other.replay"}).out == saying("\n600,10,ana,"));
  const Finished verification = box.reprise({"verify", "other.replay"});
  CHECK(verification.status == 1);
  CHECK(verification.out ==
        saying("recorded under physics revision " + std::to_string(physics_revision + 6)));
}

}  // namespace reprise::test

#include <doctest/doctest.h>

#include "tests/support/sandbox.hpp"

namespace reprise::test {
namespace {

// A line for each of the files that is refused. The validator is Python's jsonschema.
std::string refusals(const Sandbox& box, const std::string& kind, const std::string& files) {
  const Finished run = box.shell(
      "project='" + source_folder().string() + "'; reprise schema " + kind +
      " -o schema.json && /usr/bin/python3 \"$project/tests/ship/validate.py\" schema.json " +
      files);
  REQUIRE_MESSAGE(run.status == 0, run.err);
  return run.out;
}

}  // namespace

TEST_CASE("the schemas accept the project's files and the starter's") {
  const Sandbox box;
  REQUIRE(box.reprise({"init"}).status == 0);
  const std::string ours =
      "$(find \"$project/scenarios\" -name '*.yaml' ! -path '*/maps/*' ! -path '*/rules/*' ! -path "
      "'*/bots/*')";
  CHECK(refusals(box, "scenario", "scenarios/gap.yaml " + ours) == "");
  CHECK(refusals(box, "map", "scenarios/maps/* \"$project\"/scenarios/maps/*.yaml") == "");
  CHECK(refusals(box, "rules", "scenarios/rules/* \"$project\"/scenarios/rules/*.yaml") == "");
  CHECK(refusals(box, "bot", "\"$project\"/sim/bots/built_in/*") == "");
}

TEST_CASE("the schema and the program agree on what is a mistake") {
  const Sandbox box;
  box.write("game.luau", "return {Damage = 20}");
  box.write("keys.yaml", "sword.damage: Damage");
  const std::string ana = "duration: 1\nplayers: [{name: ana}]\n";
  const std::vector<std::pair<std::string, bool>> cases = {
      {"duration: 500ms\nplayers: [{name: a, ability: Laser beam, position: {on: Base}}]", true},
      {"duration: 1\nplayers: [{name: a, cheat: Spam Use, position: '0, 3, 0'}]", true},
      {ana + "rules: {abilities: {blink: {extends: dash, distance: 20}}}", true},
      {ana + "rules: {physics.gravity: 100}\ngolden: no", true},
      {"duration: 1\nplayers: [{inputs: [{at: 0, aim: null, face: '1, 0, 0'}]}]", true},
      {ana + "use: [{file: game.luau, keys: keys.yaml}]", true},
      {ana + "use: [{keys: keys.yaml}]", false},
      {ana + "durations: 2", false},
      {ana + "rules: {abilities: {superjump: {forward_per_tao: 30}}}", false},
      {ana + "rules: {abilities: {blink: {extends: dash, distanse: 20}}}", false},
      {ana + "rules: {sword: {damage: -1}}", false},
      {ana + "rules: {server: {authority: lax}}", false},
      {ana + "map: {parts: [{shape: cone}]}", false},
      {"duration: 1\nplayers: [{name: a, position: [0, 3]}]", false},
      {"duration: 1\nplayers: [{name: a, inputs: [{press: jump}]}]", false},
      {"duration: 1\nplayers: [{name: a, bot: {extends: fighter, aim_error: 91}}]", false}};
  const auto file_of = [](std::size_t i) { return "case-" + std::to_string(i) + ".yaml"; };
  for (std::size_t i = 0; i < cases.size(); ++i) box.write(file_of(i), cases[i].first);
  const std::string refused = refusals(box, "scenario", "case-*");
  for (std::size_t i = 0; i < cases.size(); ++i) {
    CAPTURE(cases[i].first);
    CHECK(refused.contains(file_of(i)) != cases[i].second);
    CHECK(box.reprise({"run", file_of(i)}).status == (cases[i].second ? 0 : 2));
  }
}

TEST_CASE("every key that a reader takes is described") {
  const Sandbox box;
  const std::string schema = box.reprise({"schema"}).out;
  CHECK(schema.contains("\"forward_per_tau\""));
  CHECK_FALSE(schema.contains("\": {}"));
}

TEST_CASE("an unknown kind of schema is refused with the known ones") {
  const Finished run = Sandbox().reprise({"schema", "rule"});
  CHECK(run.status == 2);
  CHECK(run.err.contains("did you mean \"rules\"?"));
}

}  // namespace reprise::test

#include <sstream>

#include "tests/replay/runs.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/sandbox.hpp"

namespace reprise::test {
namespace {

struct Recorded : Sandbox {
  explicit Recorded(const std::string& yaml) {
    write("run.yaml", yaml);
    REQUIRE(reprise({"run", "run.yaml", "--record", "run.replay"}).status == 0);
  }
};

std::vector<std::string> cells_of_row(const std::string& csv, const std::string& start) {
  std::istringstream row(csv.substr(csv.find("\n" + start) + 1));
  std::string line;
  std::getline(row, line);
  std::istringstream cells(line + ",");
  std::vector<std::string> all;
  for (std::string cell; std::getline(cells, cell, ',');) all.push_back(cell);
  return all;
}

}  // namespace

TEST_CASE("a replay verifies after its scenario and its map are deleted") {
  const Sandbox box;
  box.write("floor.yaml", "parts: [{name: Floor, size: [300, 2, 300], position: [0, -1, 0]}]");
  box.write(
      "dash.yaml",
      "map: floor.yaml\nduration: 2\nplayers: [{name: ana, inputs: [{at: 0.5, press: ability}]}]");
  REQUIRE(box.shell("reprise run dash.yaml --record dash.replay && rm *.yaml").status == 0);
  const Finished verification = box.reprise({"verify", "dash.replay", "--sync-test"});
  CHECK(verification.status == 0);
  CHECK(verification.out == saying("120 ticks compared"));
}

TEST_CASE("every command refuses a cut file, and prints nothing of it") {
  const Recorded box(jump_yaml);
  const std::string bytes = box.read("run.replay");
  box.write("cut.replay", bytes.substr(0, bytes.size() - 20));
  for (const char* command : {"verify", "run", "trace", "show", "extract", "diff run.replay"}) {
    const Finished refused = box.shell(std::string("reprise ") + command + " cut.replay");
    CHECK(refused.status == 2);
    CHECK(refused.out == "");
    CHECK(refused.err == saying("cut.replay: the replay is damaged: the file is cut short"));
  }
}

TEST_CASE("a trace reads back to the same bits, from a scenario and from its replay") {
  const Recorded box(jump_yaml);
  const std::string csv = box.reprise({"trace", "run.replay"}).out;
  CHECK(csv.starts_with(
      "tick,time,entity,x,y,z,vx,vy,vz,yaw,health,grounded\n0,0,ana,0,3,0,0,0,0,0,100,1\n"));
  CHECK(std::ranges::count(csv, '\n') == 1 + 2 * 601);
  CHECK((box.reprise({"trace", "run.yaml"}).out == csv));

  const Scenario scenario = scenario_from(jump_yaml);
  Playback playback(scenario);
  while (playback.simulation().state().tick < 300) playback.step();
  const Body& body = playback.simulation().state().players[0].body;
  const std::vector<std::string> row = cells_of_row(csv, "300,5,ana,");
  CHECK(std::stod(row.at(5)) == body.position.z());
  CHECK(std::stod(row.at(7)) == body.velocity.y());
}

TEST_CASE("a trace has a ball while it flies, and can be narrowed and widened") {
  const Recorded box(R"(
duration: 5
players:
  - name: ana
    ability: fireball
    position: [0, 3, 0]
    inputs: [{at: 0, press: ability, aim: [0, 0, -50]}, {at: 1.5, press: click}]
)");
  const std::string csv = box.reprise({"trace", "run.replay"}).out;
  CHECK(csv == saying("\n120,2,ana.fireball,"));
  CHECK(!csv.contains("\n60,1,ana.fireball,"));
  CHECK(!csv.contains("\n300,5,ana.fireball,"));
  const Finished narrow = box.shell(
      "reprise trace run.replay --from 0.5 --to 0.5 --entity ANA --field standing_on --field "
      "ability.phase");
  CHECK(narrow.out.ends_with(
      "grounded,standing_on,ability.phase\n30,0.5,ana,0,3,0,0,0,0,0,100,1,Base,windup\n"));
  CHECK(box.reprise({"trace", "run.replay", "--field", "stamna"}).err ==
        saying("did you mean \"stamina\""));
}

TEST_CASE("a what-if plays the recorded inputs under new numbers") {
  const Recorded box(jump_yaml);
  const std::string change = " --set abilities.superjump.forward_per_tau=30 --record ";
  REQUIRE(box.shell("reprise run run.replay" + change + "a.replay && reprise run run.yaml" +
                    change + "b.replay")
              .status == 0);
  CHECK((box.read("a.replay") == box.read("b.replay")));
  CHECK((box.read("a.replay") != box.read("run.replay")));
}

TEST_CASE("an extract starts before the action that is under way, and reproduces it") {
  const Recorded box(
      replaced(jump_yaml, "  parts:\n", "  parts:\n    - {name: Lobby, position: [900, 0, 0]}\n"));
  const Finished made =
      box.shell("reprise extract run.replay --from 5 --to 7 --players ana -o bug.yaml");
  CHECK(made.out == saying("0.5 s to 7 s, 1 player, 1 input"));
  CHECK(made.out == saying("It reproduces the outcome; every position is the same"));
  const std::string yaml = box.read("bug.yaml");
  CHECK(yaml == saying("{at: 0, press: ability, hold: 4}"));
  CHECK(yaml == saying("ana.events.land = 1"));
  CHECK(yaml == saying("Far"));
  CHECK(!yaml.contains("Lobby"));
  CHECK(box.reprise({"run", "bug.yaml"}).status == 0);
}

TEST_CASE("an extract of a fight reproduces it, and says so if it cannot") {
  const Recorded box(R"(
duration: 12
rules: {character: {max_health: 1000}}
map: {parts: [{name: Base, size: [60, 2, 60], position: [0, -1, 0]}]}
players: [{name: ana, ability: stomp, bot: fighter}, {name: bo, ability: fireball, bot: fighter}]
)");
  CHECK(box.shell("reprise extract run.replay --from 5 --to 9 -o both.yaml").out ==
        saying("It reproduces"));
  CHECK(box.reprise({"run", "both.yaml"}).status == 0);
  const Finished alone = box.shell("reprise extract run.replay --players bo -o bo.yaml");
  CHECK(alone.out == saying("It does not reproduce"));
  CHECK(alone.out == saying("ana is left out, but does damage"));
  CHECK(box.shell("reprise extract run.replay --from 50").err == saying("the run is over at 12 s"));
  CHECK(box.shell("reprise extract run.replay --players anna").err ==
        saying("did you mean \"ana\""));
}

}  // namespace reprise::test

#include "tests/study/desk.hpp"

namespace reprise::test {
namespace {

const std::string forward = "abilities.superjump.forward_per_tau";

TEST_CASE("tune finds the speed for a range of 150, and --use reads what it writes") {
  const Desk desk;
  const json tuned =
      desk.result("tune jump.yaml --vary " + forward +
                  "=10:60 --target 'ana.superjump.range = 150 +- 0.5' --write p.yaml");
  CHECK(tuned["met"] == true);
  CHECK(tuned["best"][forward] == 29.6);
  CHECK(tuned["broken"].size() == 1);
  const json run = desk.result("run jump.yaml --use p.yaml", 1);
  CHECK(number(run["metrics"]["ana.superjump.range"]) == near(150, 0.5));
  CHECK(run["metrics"]["ana.superjump.range"] == tuned["metrics"]["ana.superjump.range"]);
}

TEST_CASE("tune prefers today's values, one change, and round numbers") {
  const Desk desk;
  const auto best = [&](const std::string& target) {
    return desk.result("tune jump.yaml --vary sword.damage=1:99 --vary " + forward +
                       "=10:60 --target '" + target + "'")["best"];
  };
  CHECK(best("ana.superjump.range > 150") == json{{forward, 35}, {"sword.damage", 15}});
  CHECK(best("ana.superjump.range < 150") == json{{forward, 29}, {"sword.damage", 15}});
}

TEST_CASE("tune meets two targets that need two values") {
  const json tuned = Desk().result(
      "tune jump.yaml --vary " + forward +
      "=10:90 --vary abilities.superjump.up_per_tau=5:40 "
      "--target 'ana.superjump.range = 150 +- 0.5' --target 'ana.superjump.apex = 28 +- 0.2'");
  // (7 up)^2 / (2 * 196.2) = 28.1
  CHECK(tuned["best"]["abilities.superjump.up_per_tau"] == 15);
  CHECK(number(tuned["metrics"]["ana.superjump.range"]) == near(150, 0.5));
}

TEST_CASE("tune is sound on steps: tau, and who clears a gap") {
  const Desk desk;
  const double hold = desk.result(
      "tune jump.yaml --vary ana.inputs.charge.hold=0:5 --target "
      "'ana.superjump.tau = 4'")["best"]["ana.inputs.charge.hold"];
  CHECK((hold > 1 && hold <= 2));

  for (const auto& [name, seconds] : {std::pair("full", "4"), std::pair("short", "3")}) {
    desk.write(std::string(name) + ".yaml", std::string(R"(
map: {parts: [{name: Near, size: [20, 2, 20], position: [0, -1, 9]},
              {name: Far, size: [20, 2, 900], position: [0, -1, -601]}]}
rules: {abilities: {superjump: {forward_per_tau: 20}}}
duration: 10
players:
  - {name: ana, ability: superjump, position: [0, 3, 0], inputs: [{at: 0, press: ability, hold: )") +
                                                seconds + "}]}");
  }
  const json tuned =
      desk.result("tune full.yaml short.yaml --vary " + forward +
                  "=1:500 --target 'full: ana.alive = true' --target 'short: ana.alive = false'");
  CHECK(tuned["best"][forward] == 30);
  CHECK(tuned["metrics"] == json{{"full.yaml: ana.alive", true}, {"short.yaml: ana.alive", false}});
}

TEST_CASE("without an answer, tune names the target that fails and writes nothing") {
  const Desk desk;
  const json tuned = desk.result("tune jump.yaml --vary " + forward +
                                     "=10:35 --target 'ana.superjump.tau = 7' "
                                     "--target 'ana.superjump.range > 300' --write p.yaml",
                                 1);
  CHECK(tuned["met"] == false);
  CHECK(tuned["targets"][0]["met"] == true);
  CHECK(number(tuned["targets"][1]["shortfall"]) == near(300 - 203.5, 0.6));
  CHECK_FALSE(std::filesystem::exists(desk.path("p.yaml")));
}

TEST_CASE("without an answer, tune says if a key does nothing or a metric had no value") {
  const Desk desk;
  const std::string tune =
      "reprise tune jump.yaml --target 'ana.superjump.range = 900 +- 1' --vary ";
  CHECK(desk.shell(tune + "sword.damage=1:30").out == saying("the same at every point"));
  CHECK(desk.shell(tune + "physics.gravity=1:200").out == saying("had no value at"));
}

TEST_CASE("a tuned win rate holds on seeds that tune never saw") {
  const Desk desk;
  const json tuned = desk.result(
      "tune duel.yaml --vary abilities.stomp.damage=0:100 "
      "--target 'stomp.win_rate = 0.5 +- 0.15' --write p.yaml");
  CHECK(tuned["fresh_seeds"] > tuned["seeds"]);
  const json check =
      desk.result("sweep duel.yaml --use p.yaml --metric stomp.win_rate --seed 900000 --seeds 200");
  CHECK(number(check["points"][0]["metrics"]["stomp.win_rate"]) == near(0.5, 0.2));
}

TEST_CASE("tune refuses bad bounds and targets") {
  const Desk desk;
  CHECK(desk.error("tune jump.yaml") == saying("--vary"));
  CHECK(desk.error("tune jump.yaml --vary physics.gravity=9:1") == saying("below the second"));
  CHECK(desk.error("tune jump.yaml --vary physics.gravity=1:9:1") == saying("two bounds"));
  CHECK(desk.error("tune duel.yaml --vary physics.gravity=1:9") == saying("no target"));
  CHECK(desk.error("tune jump.yaml --vary ana.ping_ms=1:9 --write p.yaml") ==
        saying("holds rules"));
  CHECK(desk.error("tune jump.yaml --vary physics.gravity=1:9 --target 'jamp: ana.alive = true'") ==
        saying("did you mean \"jump\""));
}

TEST_CASE("--robust names the verdict that rests on air control") {
  const Desk desk;
  const json flips = desk.result("run jump.yaml --robust", 1)["robust"]["flips"];
  REQUIRE(flips.size() == 1);
  CHECK(flips[0]["expectation"] == "ana.superjump.range = 203.5 +- 1");
  CHECK(flips[0]["rules"] == json{{"character.air_acceleration", 0}});
  CHECK(flips[0]["finding"].get<std::string>() == saying("was 34"));
  // The range falls by about a stud for each unit, from 349.1 at 0 to 203.5 at 143.
  CHECK(number(flips[0]["turns_at"]) == near(142, 0.7));

  const json settled = desk.result("run jump.yaml --robust --set character.air_acceleration=143.1");
  CHECK(settled["robust"]["settled"] == json{"character.air_acceleration"});

  desk.write("scenarios/jump.yaml", desk.read("jump.yaml"));
  REQUIRE(desk.reprise({"check", "--update"}).status == 0);
  const Finished check = desk.reprise({"check", "--robust"});
  CHECK(check.status == 1);
  CHECK(check.out == saying("calibrate character.air_acceleration"));
}

}  // namespace
}  // namespace reprise::test

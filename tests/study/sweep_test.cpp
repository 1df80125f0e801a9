#include "tests/study/desk.hpp"

namespace reprise::test {
namespace {

TEST_CASE("a sweep gives the ranges of the game's table, with and without air control") {
  const Desk desk;
  const json sweep = desk.result(
      "sweep jump.yaml --vary character.air_acceleration=143,0 "
      "--vary ana.inputs.charge.hold=0.5:4.5:1 --metric ana.superjump.range --csv grid.csv");
  const std::array ranges{37.2, 66.3, 103.7, 149.4, 203.5, 63.9, 113.7, 177.9, 256.4, 349.1};
  REQUIRE(sweep["points"].size() == ranges.size());
  for (std::size_t i = 0; i < ranges.size(); ++i) {
    CHECK(number(sweep["points"][i]["metrics"]["ana.superjump.range"]) == near(ranges[i], 0.6));
  }
  CHECK(
      desk.read("grid.csv")
          .starts_with(
              "character.air_acceleration,ana.inputs.charge.hold,ana.superjump.range\n143,0.5,3"));
}

TEST_CASE("decimal steps reach their end, and a metric may be text or never happen") {
  const Desk desk;
  desk.result(
      "sweep jump.yaml --vary ana.ping_ms=0:0.3:0.1 --metric ana.superjump.landed_on --csv a.csv");
  CHECK(desk.read("a.csv") ==
        "ana.ping_ms,ana.superjump.landed_on\n0,Base\n0.1,Base\n0.2,Base\n0.3,Base\n");
  desk.result("sweep jump.yaml --vary duration=2,8 --metric ana.superjump.tau --csv b.csv");
  CHECK(desk.read("b.csv") == "duration,ana.superjump.tau\n2,\n8,7\n");
}

TEST_CASE("seeds are paired, and each named run can be played again") {
  const Desk desk;
  const json sweep = desk.result(
      "sweep duel.yaml --vary round.starting_coins=50,80 --metric ana.coins,round.length --seeds "
      "20");
  const json& coins = sweep["points"][1]["statistics"]["ana.coins"];
  CHECK(number(coins["high"]) > number(coins["low"]));
  CHECK(coins["change"] == json{{"mean", 30}, {"low", 30}, {"high", 30}});

  const json& length = sweep["points"][1]["statistics"]["round.length"];
  CHECK(length["least"]["value"] < length["greatest"]["value"]);
  for (const char* which : {"least", "median", "greatest"}) {
    const Finished run = desk.shell(length[which]["command"].get<std::string>() + " --json");
    CHECK(json::parse(run.out)["metrics"]["round.length"] == length[which]["value"]);
  }
}

TEST_CASE("sensitivity puts the rules of the launch first, and finds nothing in the sword") {
  const json ranking = Desk().result(
      "sweep jump.yaml --sensitivity --metric ana.superjump.apex")["sensitivity"]
                                                                  ["ana.superjump.apex"];
  // The apex is (up tau)^2 / 2g: a tenth more speed adds 21%, and one step less takes 13 of 49.
  CHECK(ranking[0]["key"] == "abilities.superjump.max_steps");
  for (const json& rule : ranking) {
    if (rule["key"] == "sword.damage") CHECK(rule["effect"] == 0);
    if (rule["key"] == "abilities.superjump.up_per_tau") {
      CHECK(number(rule["changes"][1]["mean"]) == near(0.21 * 49.66, 0.1));
    }
  }
}

TEST_CASE("results are the same bytes for any number of jobs") {
  const Desk desk;
  desk.write("room.yaml",
             "parts: [{name: Base, size: [40, 2, 40]}, {size: [8, 40, 8], position: [0, 20, 0]}]");
  for (const std::string command :
       {"sweep duel.yaml --vary sword.damage=10,20 --metric round.length --seeds 12",
        "balance duel.yaml --abilities dash,stomp,fireball --skills novice --seeds 4",
        "tune duel.yaml --vary sword.damage=15:100 --target 'round.length < 4' --seeds 6",
        "reach room.yaml --launches 50"}) {
    const Finished one = desk.shell("reprise " + command + " --json --jobs 1");
    REQUIRE(one.out.starts_with("{"));
    CHECK(desk.shell("reprise " + command + " --json --jobs 5").out == one.out);
  }
}

TEST_CASE("Ctrl-C keeps what is done") {
  const Desk desk;
  // The draft of the CSV file's folder shows that the handler is in place.
  const Finished run = desk.shell(
      "reprise sweep duel.yaml --metric round.length --seeds 9000000 --csv out/a.csv --json & "
      "until [ -d out ]; do sleep 0.05; done; sleep 0.5; kill -INT $!; wait $!");
  CHECK(run.status == 130);
  const json sweep = json::parse(run.out);
  CHECK(sweep["complete"] == false);
  CHECK(sweep["points"][0]["statistics"]["round.length"]["count"] == sweep["runs"]);
  CHECK(sweep["runs"] > 0);
  CHECK(desk.read("out/a.csv").starts_with("round.length,"));
}

TEST_CASE("a sweep with its own metric is not bound by the scenario's expectations") {
  const json sweep =
      Desk().result("sweep jump.yaml --vary ana.ability=dash,stomp --metric ana.uses");
  CHECK(sweep["points"].size() == 2);
}

TEST_CASE("ground that one layout has is not taken for granted in another") {
  const Desk desk;
  CHECK(desk.error("sweep duel.yaml --metric ana.wins --vary spawn.layout=ring,pads") ==
        saying("duel.yaml:6:5: "));
}

TEST_CASE("a sweep refuses what it cannot do before it starts") {
  const Desk desk;
  const auto error = [&](const std::string& options) {
    return desk.error("sweep jump.yaml " + options);
  };
  CHECK(error("--vary abilities.superjump.forward_per_tao=1,2") == saying("forward_per_tau"));
  CHECK(error("--vary physics.gravity") == saying("KEY=FROM:TO:STEP"));
  CHECK(error("--vary physics.gravity=1:2:0") == saying("step above 0"));
  CHECK(error("--vary physics.gravity=1,,2") == saying("empty"));
  CHECK(error("--vary physics.gravity=100..200") == saying("a range has colons"));
  CHECK(error("--vary physics.gravity=100:1e6:100") == saying("out of range"));
  CHECK(error("--vary physics.gravity=1:2:1e-300") == saying("at most 1000000 points"));
  CHECK(error("--vary physics.gravity=1:2000:1 --vary sword.damage=1:2000:1") == saying("limit"));
  CHECK(error("--vary physics.gravity=1,2 --vary Physics.Gravity=3") == saying("varied twice"));
  CHECK(error("--metric ana.superjump.rang") == saying("range"));
  CHECK(error("--metric fireball.win_rate") == saying("no player carries"));
  CHECK(error("--csv jump.yaml") == saying("write over"));
  CHECK(error("--csv a --html a") == saying("writes this file too"));
}

}  // namespace
}  // namespace reprise::test

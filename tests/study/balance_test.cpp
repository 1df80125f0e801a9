#include "tests/study/desk.hpp"

namespace reprise::test {
namespace {

TEST_CASE("an ability's twin is its equal, also when one seat is a trap") {
  const Desk desk;
  desk.write("trap.yaml", R"(
map: {parts: [{name: Base, size: [90, 2, 90], position: [0, -1, 0]}]}
round: {count: 1}
rules: {abilities: {twin: {extends: stomp}}}
players:
  - {name: ana, bot: fighter, position: [0, 3, 0]}
  - {name: bo, bot: fighter, position: [900, 3, 0]}
)");
  const json result =
      desk.result("balance trap.yaml --abilities stomp,twin --skills fighter --seeds 10");
  CHECK(number(result["skills"]["fighter"]["twin"]["win_rate"]["mean"]) == near(0.5, 1e-12));
}

TEST_CASE("balance finds a planted ability out of line, and shows what its nerf does") {
  const Desk desk;
  desk.write("nuke.yaml",
             "abilities: {nuke: {extends: stomp, damage: 100, area: 400, windup: 0, price: 5000}}");
  desk.write("nerf.yaml", "abilities: {nuke: {damage: 0}}");
  const json result = desk.result(
      "balance duel.yaml --use nuke.yaml --abilities dash,nuke,burger "
      "--skills expert --seeds 12 --against nerf.yaml --html page.html");
  const json& nuke = result["skills"]["expert"]["nuke"];
  CHECK(nuke["win_rate"]["mean"] == 1);
  CHECK(nuke["free_for_all"]["win_rate"]["mean"] == 1);
  CHECK(nuke["out_of_line"] == 1);
  CHECK(nuke["ability_damage"]["mean"] == 100);
  CHECK(nuke["uses"]["mean"] == 1);
  CHECK(nuke["time_to_kill"]["mean"] == 0);
  CHECK(result["skills"]["expert"]["dash"]["against"]["nuke"]["mean"] == 0);

  const json& nerfed = result["patched"]["expert"]["nuke"];
  CHECK(nerfed["ability_damage"]["mean"] == 0);
  CHECK(nerfed["change"]["high"] < 0);
  CHECK(result["patched"]["expert"]["dash"]["against"]["burger"] ==
        result["skills"]["expert"]["dash"]["against"]["burger"]);
  CHECK(desk.read("page.html").starts_with("<!"));
}

TEST_CASE("--precision plays until the intervals are that narrow, for each skill") {
  const json result = Desk().result("balance duel.yaml --abilities stomp,burger --precision 0.15");
  CHECK(result["skills"].size() == 3);
  for (const json& skill : result["skills"]) {
    const json& rate = skill["stomp"]["win_rate"];
    CHECK(number(rate["high"]) - number(rate["low"]) <= 0.3);
  }
  CHECK(result["seeds"] <= 44);  // (1.96 / 0.3)^2, which a coin needs.
}

TEST_CASE("the metric win_rate is the figure that balance gives") {
  const Desk desk;
  const json balance = desk.result("balance duel.yaml --skills fighter --seeds 4");
  const json sweep = desk.result("sweep duel.yaml --metric fireball.win_rate --seeds 4");
  CHECK(sweep["points"][0]["metrics"]["fireball.win_rate"] ==
        balance["skills"]["fighter"]["fireball"]["win_rate"]["mean"]);
}

// Its figures are those of the game's own abilities. One more opponent moves every win rate.
TEST_CASE("the manual's worked example: Fireball is out of line, and less damage mends it" *
          doctest::skip(has_example_ability())) {
  const Desk desk;
  const std::string duel = "'" + source_folder().string() + "/scenarios/duel.yaml'";
  const json before = desk.result("balance " + duel + " --skills fighter --seeds 12");
  CHECK(before["skills"]["fighter"]["fireball"]["out_of_line"] == 1);
  const json tuned =
      desk.result("tune " + duel +
                  " --set players.bot=fighter --vary abilities.fireball.damage=10:80 --target "
                  "'fireball.win_rate = 0.7 +- 0.05'");
  CHECK(tuned["best"]["abilities.fireball.damage"] < 60);
}

TEST_CASE("shards made under GNU parallel merge into the result of one machine") {
  const Desk desk;
  for (const std::string study :
       {"sweep duel.yaml --vary sword.damage=10,20 --metric round.length,ana.standing_on --seeds 7",
        "balance duel.yaml --abilities dash,stomp,burger --skills novice --seeds 4"}) {
    const Finished shards = desk.shell("HOME=. parallel -j 3 reprise " + study +
                                       " --shard {}/3 --out {}.jsonl ::: 1 2 3");
    REQUIRE_MESSAGE(shards.status == 0, shards.err);
    for (const std::string form : {"", " --json", " --html a.html >/dev/null && cksum a.html"}) {
      const Finished whole = desk.shell(("reprise " + study).append(form));
      REQUIRE(whole.status == 0);
      CHECK(desk.shell("reprise merge 3.jsonl 1.jsonl 2.jsonl" + form).out == whole.out);
    }
  }
}

TEST_CASE("merge refuses missing, repeated, mismatched and damaged shards") {
  const Desk desk;
  const std::string sweep = "sweep jump.yaml --vary physics.gravity=100:200:20 --shard ";
  desk.result(sweep + "1/2 --out 1");
  desk.result(sweep + "2/2 --out 2");
  desk.result(sweep + "2/3 --out third");
  desk.result(sweep + "2/2 --out set --set sword.damage=1");
  desk.result(sweep + "2/2 --out seed --seed 5");
  desk.write("jump.yaml", desk.read("jump.yaml") + "rules: {character: {air_acceleration: 0}}\n");
  desk.result(sweep + "2/2 --out edited");
  const std::string whole = desk.read("2");
  desk.write("cut", whole.substr(0, whole.rfind('{')));
  desk.write("changed", std::string(whole).replace(whole.find("[[7"), 3, "[[6"));

  CHECK(desk.result("merge 1 2")["runs"] == 6);
  CHECK(desk.error("merge 1") == saying("missing 1 shard of 2: 2"));
  CHECK(desk.error("merge 1 2 2") == saying("repeated"));
  CHECK(desk.error("merge 1 third") == saying("number of shards"));
  CHECK(desk.error("merge 1 seed") == saying("seed"));
  for (const std::string other : {"set", "edited"})
    CHECK(desk.error("merge 1 " + other) == saying("rules"));
  for (const std::string other : {"cut", "changed"})
    CHECK(desk.error("merge 1 " + other) == saying("damaged"));
  CHECK(desk.error("merge jump.yaml") == saying("not a shard"));
  CHECK(desk.error(sweep + "3/2 --out 1") == saying("from 1 to 2"));
  CHECK(desk.error(sweep + "1/2") == saying("--out"));
}

TEST_CASE("a shard that was stopped is refused, and then taken up where it stopped") {
  const Desk desk;
  const std::string sweep = "sweep duel.yaml --metric round.length --seeds 1500 --jobs 1";
  const std::string shard = "reprise " + sweep + " --shard 1/1 --out out/1";
  REQUIRE(
      desk.shell(shard + " & until [ -d out ]; do sleep 0.01; done; sleep 0.05; kill $!; wait $!")
          .status == 130);
  CHECK(desk.error("merge out/1") == saying("was stopped"));
  REQUIRE(desk.shell(shard).status == 0);
  CHECK(desk.result("merge out/1") == desk.result(sweep));
}

}  // namespace
}  // namespace reprise::test

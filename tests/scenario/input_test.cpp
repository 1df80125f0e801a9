// Scenario files as people write them, rightly and wrongly.
#include "tests/support/refusal.hpp"
#include "tests/support/sandbox.hpp"

namespace reprise::test {
namespace {

const std::string clean = R"(duration: 3
players:
  - name: ana
    ability: superjump
    position: [0, 3, 0]
    inputs:
      - {at: 0.5, press: ability, hold: 1.5, id: charge}
      - {at: 1, move: [1, 0, 0], for: 0.1}
)";

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  REQUIRE(text.contains(from));
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

Finished run_text(const std::string& yaml, std::vector<std::string> options = {}) {
  const Sandbox sandbox;
  sandbox.write("s.yaml", yaml);
  sandbox.write("my rules/né.yaml", "abilities: {superjump: {up_per_tau: 20}}\n");
  sandbox.write("지도/평지.yaml",
                "parts: [{name: Base, size: [99, 2, 99], position: [0, -1, 0]}]\n");
  sandbox.write("loop.yaml", "use: loop.yaml\n");
  options.insert(options.begin(), {"run", "s.yaml"});
  return sandbox.reprise(options);
}

std::string error_of(const std::string& yaml, const std::vector<std::string>& options = {}) {
  const Finished finished = run_text(yaml, options);
  CHECK(finished.status == 2);
  CHECK(finished.out.empty());
  return finished.err;
}

TEST_CASE("However a scenario is saved or spelt, it gives the same run") {
  const Finished expected = run_text(clean, {"--json"});
  REQUIRE(expected.status == 0);
  std::string utf16 = "\xff\xfe";
  for (const char letter : clean) utf16 += {letter, '\0'};
  const std::string swapped =
      clean.substr(0, clean.find("      - ")) +
      "      - {at: 1, move: [1, 0, 0], for: 0.1}\n      - {at: 0.5, press: ability, hold: 1.5}\n";
  for (const std::string& variant :
       {"\xef\xbb\xbf" + clean, replaced(clean, "\n", "\r\n"), utf16, swapped, "---\n" + clean,
        replaced(clean, "superjump", "SUPERJUMP"), replaced(clean, "duration", "Duration"),
        replaced(clean, "0.5,", "0.5s,"), replaced(clean, "0.1}", "100ms}"),
        replaced(clean, "[0, 3, 0]", "0, 3, 0"),
        replaced(clean, "    ability: superjump", "    <<: {ability: superjump}"),
        replaced(clean, "[0, 3, 0]", "{on: Base}"), clean + "use: my rules\\né.yaml\n",
        clean + "rules:\n", clean + "rules: {sword: {}, physics: }\nexpect:\n"}) {
    CAPTURE(variant);
    CHECK(run_text(variant, {"--json"}).out == expected.out);
  }
}

TEST_CASE("A vector may be pasted from Studio wherever one can stand") {
  const std::string listed = R"(duration: 3
players:
  - ability: fireball
    position: [1, 3, 2]
    facing: [1, 0, 0]
    inputs:
      - at: 0
        press: ability
        aim: [-20, 0, 5]
      - {at: 1.5, press: click}
)";
  const std::vector<std::string> options{"--json", "--set", "player1.position.z=9"};
  const Finished expected = run_text(listed, options);
  CHECK(expected.out == saying("\"player1.position.z\": 9,"));
  CHECK(run_text(replaced(replaced(listed, "[", ""), "]", ""), options).out == expected.out);
}

TEST_CASE("A map's path may be in any script, with either slash") {
  CHECK(run_text(clean + "map: 지도\\평지.yaml\n").status == 0);
}

TEST_CASE("A value in the wrong place is sent to the right one") {
  CHECK(error_of(clean + "round: 3\n") == saying("`round: {count: 3}`"));
  CHECK(error_of(clean + "rules: nerf.yaml\n") == saying("goes under `use`"));
  CHECK(error_of(clean + "  - bo\n") ==
        saying("s.yaml:9:5: a player has keys, as in `- {name: bo}`"));
  CHECK(error_of(clean + "expect:\n  - ana.health: 100\n") == saying("has no colon"));
  CHECK(error_of(clean, {"--set", "map=a.yaml"}) == saying("only the scenario's own file"));
  CHECK(error_of(clean, {"--set", "ana.sword.damage=1"}) ==
        saying("did you mean \"ana.rules.sword.damage\"?"));
  CHECK(error_of(clean + "rules: {WalkSpeed: 30}\n") == saying("\"character.walk_speed\"?"));
  CHECK(Sandbox().reprise({"run", "game.rbxl"}).err == saying("this is a map"));
}

TEST_CASE("A fault is named with its file, line, column and cure") {
  CHECK(error_of(clean + "rules:\n  abilities:\n    superjump: {forward_per_tao: 3}\n") ==
        "s.yaml:11:17: unknown rule \"forward_per_tao\" in abilities.superjump; did you mean "
        "\"forward_per_tau\"?\n");
  CHECK(error_of(replaced(clean, "position", "positon")) ==
        saying("s.yaml:5:5: unknown key \"positon\" in a player; did you mean"));
  CHECK(error_of(replaced(clean, "duration: 3", "duration: soon")) ==
        saying("s.yaml:1:11: duration"));
  CHECK(error_of(replaced(clean, "duration: 3", "duration: -1")) ==
        saying("s.yaml:1:11: duration"));
  CHECK(error_of(clean + "map: nowhere.yaml\n") == saying("s.yaml:9:6: "));
  CHECK(error_of(replaced(clean, "superjump", "superjmp")) ==
        saying("did you mean \"superjump\"?"));
  CHECK(error_of(replaced(clean, "1.5", "1,5")) == saying("decimals with a point"));
  CHECK(error_of(replaced(clean, "duration: 3\n", "")) == saying("needs a `duration`"));
  CHECK(error_of(clean + "  - {name: bo}\nmap: {parts: []}\n") ==
        saying("s.yaml:9:5: the map has no place"));
  CHECK(error_of(clean + "use: loop.yaml\n") == saying("does one use itself?"));
  CHECK(error_of(clean + "rules: {physics: {tick_rate: 50}}\n") ==
        saying("s.yaml:9:30: tick_rate must divide 240"));
}

TEST_CASE("Nothing is ignored in silence") {
  CHECK(error_of(clean + "duration: 4\n") == saying("s.yaml:9:1: "));
  CHECK(error_of(clean + "---\nduration: 4\n") == saying("document"));
  CHECK(error_of(clean + "rules: {sword.damage: 1, sword: {damage: 2}}\n") ==
        saying("sword.damage is set on line 9 already"));
  CHECK(error_of(clean + "      - {at: 3, press: jump}\n") ==
        saying("s.yaml:9:14: this input comes at 3 s"));
  CHECK(error_of(clean + "      - {at: 2, press: jump, for: 1}\n") ==
        saying("\"for\" goes with \"move\""));
  CHECK(error_of(clean + "      - {at: 2, press: []}\n") == saying("presses nothing"));
  CHECK(error_of(clean + "rules: {phisics: {}}\n") == saying("did you mean \"physics\"?"));
  CHECK(error_of(clean, {"--set", "physics="}) == saying("is a group of rules"));
  CHECK(run_text(clean + "    leaves: 1\n").err ==
        "note: ana is not in the game for the input at 1 s\n");
  CHECK(run_text(clean + "    joins: 2\n").err == saying("for the input at 0.5 s"));
  CHECK(run_text(clean + "    joins: 1.5\n").err == "");
  CHECK(error_of(clean + "  - {name: Ana}\n") == saying("line 3 is called \"Ana\" too"));
  CHECK(error_of(clean + "    bot: fighter\n") == saying("a bot or inputs"));
  CHECK(error_of(clean + "    health: 150\n") == saying("above character.max_health"));
  CHECK(error_of(clean + "  - {name: bot, count: 300}\n") == saying("256"));
  CHECK(error_of(clean, {"--set", "anna.ping_ms=1"}) ==
        saying("unknown player \"anna\"; did you mean \"ana\"?"));
  CHECK(error_of(clean, {"--set", "ana.pingms_x=1"}) == saying("did you mean \"ping_ms\"?"));
  CHECK(error_of(clean, {"--set", "ana.inputs.chrage.hold=1"}) ==
        saying("did you mean \"charge\"?"));
  CHECK(error_of(clean, {"--set", "superjump.max_charge=1"}) ==
        saying("did you mean \"abilities.superjump.max_charge\"?"));
  CHECK(error_of(clean, {"--set", "physics.gravity=1.5abc"}) ==
        saying("--set physics.gravity=1.5abc: "));
  CHECK(error_of(clean, {"--recrod", "x"}) == saying("did you mean \"--record\"?"));
  CHECK(error_of(clean, {"other.yaml"}) == saying("one too many"));
}

TEST_CASE("Later values win: use, then rules, then --use, then --set") {
  const Sandbox sandbox;
  sandbox.write("a.yaml", "abilities: {superjump: {tau_offset: 10, forward_per_tau: 1}}\n");
  sandbox.write("b.yaml", "abilities.superjump.tau_offset: 30\n");
  sandbox.write("s.yaml",
                clean + "use: [a.yaml]\nrules: {abilities: {superjump: {tau_offset: 20}}}\n");
  CHECK(sandbox.shell("reprise run s.yaml").out == saying("tau 22,"));
  CHECK(sandbox.shell("reprise run s.yaml --use b.yaml").out == saying("tau 32,"));
  CHECK(sandbox.shell("reprise run s.yaml --set abilities.superjump.tau_offset=40 --use b.yaml")
            .out == saying("tau 42,"));
  CHECK(sandbox.shell("reprise run s.yaml --set ana.inputs.charge.hold=0.5").out ==
        saying("tau 21,"));
}

TEST_CASE("Later values win among a player, their group and all players") {
  const Sandbox sandbox;
  sandbox.write("s.yaml", "duration: 0\nplayers: [{name: bot, count: 2}, {name: ana}]\n");
  const auto healths = [&](const std::string& options) {
    return sandbox.shell("reprise trace s.yaml " + options + " | cut -d, -f3,11 | xargs").out;
  };
  CHECK(healths("--set players.health=1 --set bot.health=2 --set bot1.health=3") ==
        "entity,health bot1,3 bot2,2 ana,1\n");
  CHECK(healths("--set bot1.health=3 --set bot.health=2") ==
        "entity,health bot1,2 bot2,2 ana,100\n");
  CHECK(healths("--set bot3.health=3 --set bot.count=3 --set ana.name=bo --set bo.health=4") ==
        "entity,health bot1,100 bot2,100 bot3,3 bo,4\n");
}

TEST_CASE("--set reaches a bot's own numbers") {
  const auto duel = [](const std::string& bot, const std::vector<std::string>& options) {
    return run_text("duration: 20\nplayers: [{position: [0, 3, 0], bot: " + bot +
                        "}, {position: [30, 3, 0], bot: fighter}]",
                    options)
        .out;
  };
  const std::string slow = duel("{extends: fighter, reaction_time: 2}", {});
  CHECK(duel("fighter", {"--set", "player1.bot.reaction_time=2"}) == slow);
  CHECK(duel("fighter", {}) != slow);
  CHECK(error_of(clean, {"--set", "ana.bot.aim_error=2"}) == saying("is no bot"));
}

TEST_CASE("Copies of a long script are refused before they fill the memory") {
  std::string yaml = clean;
  for (int i = 0; i < 2000; ++i) yaml += "      - {at: 1, move: [1, 0, 0]}\n";
  CHECK(error_of(yaml + "    count: 256\n") == saying("more than 3000000 values"));
}

TEST_CASE("Expectations") {
  const auto status = [](const std::string& line) {
    return run_text(clean + "expect:\n  - " + line + "\n").status;
  };
  for (const char* line :
       {"ana.superjump.tau = 4", "ana.superjump.tau==4", "ana.superjump[0].tau >= 4",
        "ANA.Health != 99", "ana.superjump.apex = 16 ± 0.2", "ana.position.y > 15 at 2.4 s",
        "ana.position.y > 15 by 2500ms", "ana.position.y >= 3 always", "ana.position.y > 30 never",
        "ana.superjump.landed_on = base", "ana.standing_on = none at 2.4", "ana.events.launch = 1",
        "ana.alive = true", "events.death = 0"}) {
    CAPTURE(line);
    CHECK(status(line) == 0);
  }
  for (const char* line :
       {"ana.superjump.tau < 4", "ana.superjump.apex = 16 +- 0.1", "ana.position.y > 15 by 2",
        "ana.grounded = true always", "ana.busy = true never", "ana.superjump[1].tau != 0",
        "ana.superjump.tau != 0 at 1"}) {
    CAPTURE(line);
    CHECK(status(line) == 1);
  }
  for (const char* line : {"ana.superjump.taux = 4", "bo.health = 1", "ana.alive", "ana.alive > 0",
                           "ana.health = full", "ana.health = 1 at 4", "ana.standing_on = Roof",
                           "round.length > 1", "ana.dash.distance > 1"}) {
    CAPTURE(line);
    CHECK(status(line) == 2);
  }
}

TEST_CASE("Names stay text, and output never replaces an input") {
  const std::string named = replaced(clean, "name: ana", "name: \"</b> \\e[31m.아나\"") +
                            "expect: [\"</b> \\e[31m.아나.health = 100\"]\n";
  const Finished finished = run_text(named);
  CHECK(finished.status == 0);
  CHECK(finished.out == saying("아나"));
  CHECK_FALSE(finished.out.contains("\x1b"));
  CHECK(error_of(clean, {"--record", "./s.yaml"}) == saying("would write over"));
}

TEST_CASE("A full disk or a closed pipe gives a failing status") {
  const Sandbox sandbox;
  sandbox.write("s.yaml", replaced(clean, "duration: 3", "duration: 600"));
  CHECK(sandbox.shell("reprise run s.yaml >/dev/full").status == 2);
  CHECK(sandbox.shell("{ reprise trace s.yaml; echo status $? >&2; } | head -c 1").err ==
        saying("status 2"));
  sandbox.write("old.replay", "old");
  CHECK(sandbox.shell("ulimit -f 1; reprise run s.yaml --record old.replay").status == 2);
  CHECK(sandbox.shell("cat old.replay; ls -A").out == "oldold.replay\ns.yaml\n");
}

}  // namespace
}  // namespace reprise::test

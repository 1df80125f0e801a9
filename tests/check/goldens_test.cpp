#include "tests/check/project.hpp"

namespace reprise::test {
namespace {

std::string large_map_yaml(int pillars) {
  std::string yaml = "parts:\n  - {name: Base, size: [400, 2, 400], position: [0, -1, 0]}\n";
  for (int i = 0; i < pillars; ++i)
    yaml += "  - {name: Pillar, position: [" + std::to_string(i) + ", 40, 0]}\n";
  return yaml;
}

}  // namespace

TEST_CASE("check writes nothing without --update, and fails on a missing golden") {
  const Sandbox box;
  box.write("scenarios/leap.yaml", leap_yaml());
  const Finished finished = box.reprise({"check"});
  CHECK(finished.status == 1);
  CHECK(finished.out == saying("leap is missing its golden"));
  CHECK(!std::filesystem::exists(box.path("replays")));
}

TEST_CASE("check fails when it finds nothing to check") {
  const Project project;
  CHECK(project.check("--filter leep").err == saying("did you mean \"leap\""));
  CHECK(project.check("nowhere").status == 2);
  project.write("scenarios/idle.yaml", std::string("golden: false\n") + stroll_yaml);
  CHECK(project.check("--filter idle").status == 2);
  project.shell("rm -r scenarios/*");
  project.write("scenarios/maps/floor.yaml", large_map_yaml(0));
  CHECK(project.check("--update").status == 2);
  CHECK(project.has("replays/leap.replay"));
}

TEST_CASE("a change fails, and --update writes only what changed") {
  const Project project;
  const std::string before = project.listing();
  CHECK(project.check().out == "2 scenarios: 2 passed\n");
  CHECK(project.check("--update").status == 0);
  CHECK(project.read("replays/leap.txt") == saying("ana.superjump.range: 203."));

  project.write("scenarios/leap.yaml", leap_yaml("30"));
  const Finished changed = project.check();
  CHECK(changed.status == 1);
  CHECK(changed.out.starts_with(
      "leap differs from its golden\n  cause    abilities.superjump.forward_per_tau"));
  CHECK(changed.out == saying("accept   reprise check --update\n"));
  CHECK(project.listing() == before);

  const auto stroll_written =
      std::filesystem::last_write_time(project.path("replays/slow/stroll.replay"));
  CHECK(project.check("--update").out == saying("2 scenarios: 1 passed, 1 written"));
  CHECK((std::filesystem::last_write_time(project.path("replays/slow/stroll.replay")) ==
         stroll_written));
  CHECK(project.read("replays/leap.txt") == saying("abilities.superjump.forward_per_tau: 30\n"));
  CHECK(project.check().status == 0);
}

TEST_CASE("a cause without an effect passes, with a remark") {
  const Project project;
  const Finished finished = project.check("--set abilities.stomp.damage=1");
  CHECK(finished.status == 0);
  CHECK(finished.out == saying("no effect on play"));
  CHECK(project.check("--update --set abilities.stomp.damage=1").status == 2);
}

TEST_CASE("--update never records over a failed expectation") {
  const Project project;
  const std::string golden = project.read("replays/leap.replay");
  project.write("scenarios/leap.yaml", leap_yaml("30", "6"));
  project.write("scenarios/new.yaml", leap_yaml("30", "6"));
  const Finished finished = project.check("--update");
  CHECK(finished.status == 1);
  CHECK(finished.out == saying("scenarios/leap.yaml:11"));
  CHECK((project.read("replays/leap.replay") == golden));
  CHECK(project.shell("ls -A replays").out == "leap.replay\nleap.txt\nslow\n");
}

TEST_CASE("a golden that was tampered with fails, and --update mends it") {
  const Project project;
  const std::string golden = project.read("replays/leap.replay");
  std::string tampered = golden;
  tampered[tampered.size() / 2] ^= 1;
  project.write("replays/leap.replay", tampered);
  CHECK(project.check().status == 1);
  CHECK(project.check().out == saying("leap has a damaged golden"));
  project.write("replays/leap.replay", project.read("replays/slow/stroll.replay"));
  CHECK(project.check().out == saying("leap differs"));
  project.write("replays/leap.replay", tampered);
  CHECK(project.check("--update").status == 0);
  CHECK((project.read("replays/leap.replay") == golden));
}

TEST_CASE("an obsolete golden fails, and --update removes only those that check wrote") {
  const Project project;
  project.write("scenarios/leap.yaml", leap_yaml() + "golden: false\n");
  CHECK(project.check().out == saying("leap is obsolete"));
  CHECK(project.check("--filter str*l").status == 0);
  project.write("replays/match.replay", project.read("replays/leap.replay"));
  CHECK(project.check("--update").status == 1);
  CHECK(project.shell("ls replays").out == "match.replay\nslow\n");
}

TEST_CASE("a broken scenario is bad input, keeps its golden, and stops no other") {
  const Project project;
  project.write("scenarios/leap.yaml", leap_yaml("fast"));
  const Finished finished = project.check("--update");
  CHECK(finished.status == 2);
  CHECK(finished.err == saying("scenarios/leap.yaml:4:"));
  CHECK(finished.out == saying("1 passed, 1 invalid"));
  CHECK(project.has("replays/leap.replay"));
}

TEST_CASE("a project, a folder in it or one scenario can be named") {
  const Project project;
  CHECK(project.check(".").out == "2 scenarios: 2 passed\n");
  CHECK(project.check("scenarios/slow/").out == "1 scenario: 1 passed\n");
  CHECK(project.check("scenarios/leap.yaml --jobs 1").out == "1 scenario: 1 passed\n");
  CHECK(project.shell("mv replays gold && reprise check scenarios --replays gold").status == 0);
}

TEST_CASE("the goldens are found from inside the folder of scenarios") {
  const Project project;
  CHECK(project.shell("cd scenarios && reprise check .").out == "2 scenarios: 2 passed\n");
  for (const std::string inside :
       {"scenarios && reprise check leap.yaml", "scenarios && reprise check slow",
        "scenarios/slow && reprise check .", "scenarios/slow && reprise check ../leap.yaml"}) {
    CAPTURE(inside);
    CHECK(project.shell("cd " + inside).out == "1 scenario: 1 passed\n");
  }
}

TEST_CASE("a large map is kept apart, once") {
  const Project project;
  project.write("scenarios/maps/hall.yaml", large_map_yaml(300));
  for (const char* name : {"scenarios/a.yaml", "scenarios/slow/b.yaml"}) {
    project.write(name,
                  "map: " + project.path("scenarios/maps/hall.yaml").string() + "\n" + stroll_yaml);
  }
  REQUIRE(project.check("--update").status == 0);
  const std::string old_map = project.shell("ls replays/maps").out;
  CHECK(old_map.size() == 17);
  CHECK(project.shell("reprise verify replays/a.replay replays/slow/b.replay").status == 0);
  CHECK(project.shell("reprise verify replays").out == saying("replays/slow/b.replay: verified"));
  CHECK(project.shell("reprise verify scenarios").err == saying("holds no replay"));

  project.write("scenarios/maps/hall.yaml", large_map_yaml(301));
  CHECK(project.check("--update").out == saying("map.Pillar"));
  CHECK(project.shell("ls replays/maps").out.size() == 17);
  CHECK(project.shell("ls replays/maps").out != old_map);

  project.shell("rm -r replays/maps");
  CHECK(project.check().out == saying("which is missing"));
  CHECK(project.reprise({"show", "replays/a.replay"}).out == saying("302 parts"));
  CHECK(project.shell("reprise check --update && reprise check").status == 0);
}

TEST_CASE("--watch checks again when a file changes") {
  const Project project;
  project.write("changed.yaml", leap_yaml("30"));
  const Finished finished = project.shell(R"(
    await() { for i in $(seq 400); do grep -q "$1" log && return; sleep 0.05; done; }
    : > log; reprise check --watch >> log 2>&1 & watcher=$!
    await Watching; cp changed.yaml scenarios/leap.yaml; await differs; kill $watcher; cat log)");
  CHECK(finished.out.starts_with("2 scenarios: 2 passed\n"));
  CHECK(finished.out == saying("leap differs"));
}

}  // namespace reprise::test

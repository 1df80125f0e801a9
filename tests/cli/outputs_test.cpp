// The files that commands write.
#include "tests/cli/jumper.hpp"

namespace reprise::test {
namespace {

// Each reads map.yaml and rules.yaml, and ends in an option that names a file to write.
const std::vector<std::string> writers = {
    "run jump.yaml --record",
    "view jump.yaml -o",
    "view jump.yaml jump.replay -o",
    "diff jump.yaml jump.replay --html",
    "diff jump.replay jump.yaml --html",
    "extract jump.yaml -o",
    "sweep jump.yaml --metric ana.health --csv",
    "sweep jump.yaml --metric ana.health --html",
    "sweep jump.yaml --metric ana.health --shard 1/1 --out",
    "tune jump.yaml --vary sword.damage=1:20 --target 'ana.health = 100' --write",
    "calibrate jump.yaml --trace trace.csv --vary sword.damage=1:20 --write",
    "balance jump.yaml --seeds 1 --abilities dash,stomp --set round.time_limit=1 --html",
    "reach map.yaml --use rules.yaml --launches 1 --html",
    "spawns map.yaml --use rules.yaml --html",
    "check jump.yaml --junit",
    "check jump.yaml --markdown"};

struct Writer : Jumper {
  Writer() { write("trace.csv", "time,y\n0,3\n0.1,3\n"); }

  std::string contents() const { return shell("ls -A; cksum *").out; }
};

TEST_CASE("no command writes over a file that it reads, under any name") {
  const Writer box;
  std::filesystem::create_symlink("rules.yaml", box.path("link"));
  const std::string before = box.contents();
  for (const std::string& command : writers) {
    for (const char* input : {" ./map.yaml", " link"}) {
      CAPTURE(command + input);
      const Finished refused = box.run(command + input);
      CHECK(refused.status == 2);
      CHECK(refused.err == saying("would write over"));
    }
  }
  CHECK(box.contents() == before);
}

TEST_CASE("a write that fails leaves the old file whole, and no draft") {
  const Writer box;
  box.write("old", "old");
  const std::string before = box.contents();
  for (const std::string& command : writers) {
    CAPTURE(command);
    // The limit is on files, so the messages go through a pipe.
    CHECK(box.shell("(ulimit -f 0; reprise " + command + " old; echo status $?) 2>&1 | tail -2")
              .out == saying("cannot write \"old\": File too large\nstatus 2"));
  }
  CHECK(box.contents() == before);
}

TEST_CASE("check keeps its reports off the goldens and off each other") {
  const Jumper box;
  REQUIRE(box.run("check jump.yaml --update").status == 0);
  CHECK(box.run("check jump.yaml --junit replays/jump.replay").err == saying("would write over"));
  CHECK(box.run("check jump.yaml --junit out --markdown ./out").err == saying("give each its own"));
  CHECK(box.run("check jump.yaml").status == 0);
}

}  // namespace
}  // namespace reprise::test

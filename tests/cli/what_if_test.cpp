// A replay under other numbers.
#include "tests/cli/jumper.hpp"

namespace reprise::test {
namespace {

TEST_CASE("a what-if that outlasts its inputs says so") {
  const Jumper box;
  for (const std::string command :
       {"run", "trace", "diff", "view -o page.html", "sweep --metric ana.health",
        "tune --vary sword.damage=1:20 --target 'ana.health = 100'"}) {
    CAPTURE(command);
    CHECK(box.run(command + " jump.replay --set duration=4").err ==
          saying("note: the recorded inputs end at 3 s"));
    CHECK(box.run(command + " jump.replay --set physics.gravity=150").err == "");
    CHECK(box.run(command + " jump.yaml --set duration=4").err == "");
  }
}

TEST_CASE("one axis of a recorded vector changes, and the others stay") {
  const Jumper box;
  CHECK(box.run("trace jump.replay --to 0 --set ana.position.x=7 --set ana.velocity.z=-6").out ==
        saying("\n0,0,ana,7,3,2,4,0,-6,"));
}

TEST_CASE("a what-if that cannot be played is refused") {
  const Jumper box;
  CHECK(box.run("run jump.replay --set round.count=1").err == saying("a round needs 2 players"));
  CHECK(box.run("run jump.replay --set ana.joins=5").err == saying("joins after the run is over"));
  CHECK(box.run("run jump.replay --set ana.bot=fighter").err == saying("`bot` cannot change"));
}

TEST_CASE("what a command cannot use is not dropped in silence") {
  const Jumper box;
  CHECK(box.run("trace jump.yaml --from 5").err == saying("the run is over at 3 s"));
  CHECK(box.run("reach map.yaml --set ana.ping_ms=50").err == saying("unknown rule \"ana\""));
  const std::string balance =
      "balance jump.yaml --seeds 1 --skills novice --abilities dash,stomp --set round.time_limit=1";
  CHECK(box.run(balance).err == "");
  CHECK(box.run(balance + " --set ana.health=50").err == saying("leaves out the health"));
}

}  // namespace
}  // namespace reprise::test

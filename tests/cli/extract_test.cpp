#include "tests/support/refusal.hpp"
#include "tests/support/sandbox.hpp"

namespace reprise::test {

TEST_CASE("an extract goes back to the start of an action, but not without end") {
  const Sandbox box;
  box.write("swings.yaml", "duration: 60\nplayers: [{inputs: [{at: 1, press: sword, hold: 59}]}]");
  box.write("rules.yaml", "sword: {interval: 1, windup: 2}");
  const std::string extract = "reprise extract swings.yaml --use rules.yaml -o moment.yaml ";
  CHECK(box.shell(extract + "--from 20 --to 22").out == saying("1 s to 22 s"));
  const std::string late = box.shell(extract + "--from 50 --to 52").out;
  CHECK(late == saying("50 s to 52 s"));
  CHECK(late == saying("in the middle of somebody's action"));
}

}  // namespace reprise::test

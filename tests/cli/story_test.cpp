// How `run` tells what happened.
#include <algorithm>

#include "tests/cli/jumper.hpp"

namespace reprise::test {
namespace {

bool come_in_order(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::all_of(parts, [&text](std::string_view part) {
    const std::size_t at = text.find(part);
    text.remove_prefix(std::min(at, text.size()));
    return at != std::string_view::npos;
  });
}

TEST_CASE("messages stand among the events that they cause, also within one tick") {
  const Jumper box;
  for (const std::string ping : {"0", "100"}) {
    const std::string story = box.run("run jump.yaml --messages --set ana.ping_ms=" + ping).out;
    CHECK_MESSAGE(come_in_order(story, {"spawn", "Load,", "use ", "charge", "Unlock,", "Unlocked",
                                        "Use,", "launch", "Loaded", "land"}),
                  story);
  }
  // Half of 100 ms is 3 ticks.
  CHECK(box.run("run jump.yaml --messages").out == saying("Load, arrives at tick 3"));
  CHECK(box.run("run jump.yaml --messages --json").out == saying("\"arrives\":3,"));
  CHECK_FALSE(box.run("run jump.yaml --events").out.contains("Load"));
}

TEST_CASE("asking for messages changes nothing in the recording") {
  const Jumper box;
  REQUIRE(box.run("run jump.yaml --messages --record told.replay").status == 0);
  CHECK((box.read("told.replay") == box.read("jump.replay")));
}

TEST_CASE("a run points out what its author is unlikely to have meant") {
  const Sandbox box;
  const auto run = [&](const std::string& yaml) {
    box.write("s.yaml", yaml);
    return box.reprise({"run", "s.yaml"});
  };
  CHECK(run("duration: 1\nplayers: [{name: ana, position: [5, 0, 5]}]").err ==
        saying("ana has no room at [5, 0, 5], because of \"Base\", and starts at [5, 3, 5]"));

  // Its wind-up takes a second.
  const std::string fireball =
      "duration: 4\nplayers:\n- name: ana\n  ability: fireball\n  position: [0, 3, 0]\n  inputs:\n"
      "  - {at: 1, press: ability}\n";
  CHECK(run(fireball + "  - {at: 1.5, press: click}").err == saying("`press: click` from 2 s on"));
  CHECK(run(fireball + "  - {at: 2.1, press: click}").err == "");

  CHECK(run("round:\nduration: 1\nplayers: [{}, {inputs: [{at: 0.5, press: ability}]}]").out ==
        saying("reason round"));
  CHECK(run("round:\nplayers: [{leaves: 1}, {joins: 2}]").err == saying("no round starts"));

  const std::string jumper = "duration: 1\nplayers: [{}]\nrules:\n  character: {jump_power: 100";
  CHECK(run(jumper + "}").err ==
        saying("jump_power does nothing while character.use_jump_power is false"));
  CHECK(run(jumper + ", use_jump_power: true}").err == "");
}

TEST_CASE("an outline is cut at 40 lines, and --events is not") {
  const Sandbox box;
  box.write("crowd.yaml", "duration: 0\nplayers: [{name: p, count: 50}]\n");
  CHECK(box.shell("reprise run crowd.yaml").out == saying("and 10 more"));
  CHECK(box.shell("reprise run crowd.yaml --events | grep -c ' spawn '").out == "50\n");
}

}  // namespace
}  // namespace reprise::test

#pragma once

#include "tests/support/refusal.hpp"
#include "tests/support/sandbox.hpp"

namespace reprise::test {

// A scenario that reads a map and a rules file, and its recording of 3 s.
struct Jumper : Sandbox {
  Jumper() {
    write("map.yaml", "parts: [{name: Base, size: [400, 2, 400], position: [0, -1, 0]}]\n");
    write("rules.yaml", "sword: {damage: 10}\n");
    write("jump.yaml", R"(map: map.yaml
use: rules.yaml
duration: 3
players:
  - name: ana
    ability: superjump
    ping_ms: 100
    position: [1, 3, 2]
    velocity: [4, 0, 5]
    inputs: [{at: 0, press: ability, hold: 0.95}]
)");
    REQUIRE(run("run jump.yaml --record jump.replay").status == 0);
  }

  // `arguments` as typed in a shell.
  Finished run(const std::string& arguments) const { return shell("reprise " + arguments); }
};

}  // namespace reprise::test

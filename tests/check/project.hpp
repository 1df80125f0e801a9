#pragma once

#include "tests/support/refusal.hpp"
#include "tests/support/sandbox.hpp"

namespace reprise::test {

// Its rule is on line 4, and its expectation on line 11.
inline std::string leap_yaml(const std::string& forward = "35", const std::string& tau = "7") {
  return "duration: 8\nrules:\n  abilities:\n    superjump: {forward_per_tau: " + forward + R"(}
players:
  - name: ana
    ability: superjump
    position: [0, 3, 0]
    inputs: [{at: 0.5, press: ability, hold: 4}]
expect:
  - ana.superjump.tau = )" +
         tau + "\n";
}

constexpr const char* stroll_yaml =
    "duration: 1\nplayers: [{name: bo, inputs: [{at: 0, move: [1, 0, 0]}]}]\n";

// Two scenarios with their goldens.
struct Project : Sandbox {
  Project() {
    write("scenarios/leap.yaml", leap_yaml());
    write("scenarios/slow/stroll.yaml", stroll_yaml);
    REQUIRE(check("--update").status == 0);
  }

  Finished check(const std::string& options = "") const {
    return shell("GITHUB_ACTIONS= reprise check " + options);
  }
  bool has(std::string_view name) const { return std::filesystem::exists(path(name)); }
  // Changes if a file under it is written, even with the same bytes.
  std::string listing() const { return shell("ls -liR --full-time replays").out; }
};

}  // namespace reprise::test

#pragma once

#include <string>

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "tests/support/near.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/sandbox.hpp"

namespace reprise::test {

using nlohmann::json;

// A designer's folder, with a full charge in jump.yaml and two bots in a small room in duel.yaml.
class Desk : public Sandbox {
 public:
  Desk() {
    write("jump.yaml", R"(
duration: 8
players:
  - name: ana
    ability: superjump
    position: [0, 3, 0]
    inputs: [{at: 0.5, press: ability, hold: 4, id: charge}]
expect:
  - ana.superjump.tau = 7
  - ana.superjump.range = 203.5 +- 1
)");
    write("duel.yaml", R"(
map: {parts: [{name: Base, size: [90, 2, 90], position: [0, -1, 0]}]}
round: {count: 1}
rules: {round: {time_limit: 20}}
players:
  - {name: ana, bot: fighter, ability: stomp}
  - {name: bo, bot: fighter, ability: burger}
)");
  }

  // `arguments` as typed in a shell.
  json result(const std::string& arguments, int status = 0) const {
    const Finished run = shell("reprise " + arguments + " --json");
    INFO(arguments, "\n", run.err);
    REQUIRE(run.status == status);
    return json::parse(run.out);
  }

  std::string error(const std::string& arguments) const {
    const Finished run = shell("reprise " + arguments);
    return run.status == 2 && run.out.empty() ? run.err : "(accepted)";
  }
};

inline double number(const json& value) { return value.get<double>(); }

}  // namespace reprise::test

#include "sim/scenario/playback.hpp"
#include "tools/fuzz/scenarios.hpp"
#include "tools/fuzz/target.hpp"

namespace reprise::fuzz {

std::vector<std::string> seeds() {
  return {"ana.superjump[0].range = 37.2 +- 1",
          "ana.position.y > 40 at 0.5s",
          "bo.events.explode != 1 by 100ms",
          "ana.standing_on = \"Ramp\" never",
          "cy1.alive = true always",
          "bo.fireball.impact.x <= -1e3",
          "round.length >= 2"};
}

void read_input(std::string_view bytes) {
  static const Scenario scenario = scenario_from(sandbox_scenario);
  static Playback playback(scenario);
  playback.finish();
  const Expectation expectation = expect(parse_claim(bytes, {}), scenario.setup);
  Judge judge(expectation);
  judge.observe(playback.tally());
  judge.verdict(playback.tally());
}

}  // namespace reprise::fuzz

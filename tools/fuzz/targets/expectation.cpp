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
  static const std::array scenarios{scenario_from(sandbox_scenario), scenario_from(round_scenario)};
  static std::array playbacks{Playback(scenarios[0]), Playback(scenarios[1])};
  const std::size_t which = bytes.starts_with("round") ? 1 : 0;
  Playback& playback = playbacks[which];
  playback.finish();
  const Expectation expectation = expect(parse_claim(bytes, {}), scenarios[which].setup);
  Judge judge(expectation);
  judge.observe(playback.tally());
  judge.verdict(playback.tally());
}

}  // namespace reprise::fuzz

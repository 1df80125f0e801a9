#include "sim/scenario/playback.hpp"
#include "tools/fuzz/scenarios.hpp"
#include "tools/fuzz/target.hpp"

namespace reprise::fuzz {

std::vector<std::string> seeds() {
  return {std::string(sandbox_scenario), std::string(round_scenario)};
}

void read_input(std::string_view bytes) {
  // With a slash, it could name any file.
  if (bytes.find_first_of("/\\") != std::string_view::npos) return;
  const Scenario scenario = scenario_from(bytes);
  Playback playback(scenario);
  for (int tick = 0; tick < 45 && !playback.finished(); ++tick) playback.step();
  playback.verdicts();
  for (const NamedValue& metric : all_metrics(playback.tally())) {
    const auto* number = std::get_if<double>(&metric.value);
    require(number == nullptr || std::isfinite(*number), "metrics are finite");
  }
}

}  // namespace reprise::fuzz

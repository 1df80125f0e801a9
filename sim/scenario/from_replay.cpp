#include "sim/scenario/from_replay.hpp"

#include <fmt/format.h>

#include "sim/replay/format/sections.hpp"
#include "sim/replay/recorded_inputs.hpp"
#include "sim/text/numbers.hpp"

namespace reprise {

bool is_replay_file(const Path& file) {
  if (file.extension() == ".replay") return true;
  // A pipe can be read only once.
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) return false;
  std::string start(8, '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return replay_format::signature.starts_with(start);
}

Scenario scenario_of_replay(const Path& file) {
  Scenario scenario = scenario_of_replay(replay_on_disk(file));
  scenario.name = path_text(file.stem());
  scenario.files = {file};
  return scenario;
}

Scenario scenario_of_replay(const ReplaySource& source) {
  ReplayReader replay(source);
  while (replay.next()) {
  }
  Scenario scenario{.name = source.name, .recorded_until = replay.ending().ticks};
  try {
    scenario.setup = setup_of(replay.heading());
  } catch (const InputError& error) {
    refuse_replay(source.name, error.what());
  }
  scenario.scripts.resize(scenario.setup.players.size());
  scenario.bots.resize(scenario.setup.players.size());
  scenario.recorded = [source] { return make_recorded_inputs(source); };
  if (replay.heading().revision != physics_revision) {
    scenario.remarks.push_back(
        fmt::format("it was recorded under physics revision {}, and is played under revision {}",
                    replay.heading().revision, physics_revision));
  }
  return scenario;
}

std::optional<std::string> remark_on_idling(const Scenario& scenario, Tick ticks) {
  if (ticks <= scenario.recorded_until) return std::nullopt;
  return fmt::format(
      "the recorded inputs end at {} s, and after that nobody presses anything; for play that "
      "goes on, use the scenario",
      short_text(scenario.setup.rules.clock().seconds(scenario.recorded_until)));
}

}  // namespace reprise

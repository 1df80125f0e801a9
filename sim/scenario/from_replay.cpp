#include "sim/scenario/from_replay.hpp"

#include "sim/replay/format/sections.hpp"
#include "sim/replay/recorded_inputs.hpp"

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
  check_intact(source);
  const ReplayReader replay(source);
  Scenario scenario{.name = source.name};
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
        "it was recorded under physics revision " + std::to_string(replay.heading().revision) +
        ", and is played under revision " + std::to_string(physics_revision));
  }
  return scenario;
}

}  // namespace reprise

#include "sim/scenario/played.hpp"

#include "sim/replay/reader.hpp"
#include "sim/replay/recorder.hpp"
#include "sim/scenario/bot_label.hpp"
#include "sim/scenario/from_replay.hpp"

namespace reprise {

Played::Played(Scenario scenario)
    : scenario_(std::move(scenario)),
      playback_(scenario_),
      heading_(heading_of(playback_.simulation())),
      state_(heading_.state.size()),
      inputs_(heading_.inputs.size()) {
  for (PlayerId id = 0; id < std::ssize(heading_.players); ++id) {
    heading_.players[id].bot = bot_label(scenario_, id);
  }
}

void Played::play(const std::optional<Path>& replay,
                  const std::function<void(const Log&)>& on_log) {
  const auto pass_log = [&] {
    if (on_log) on_log(playback_.simulation().log());
  };
  if (!replay) {
    while (next()) pass_log();
    return;
  }
  AtomicFile file(*replay);
  record(*this, {[&file](std::string_view bytes) { file.write(bytes); }}, pass_log);
  file.commit();
}

bool Played::next() {
  if (started_ && playback_.finished()) {
    if (!ended_) ending_.metrics = all_metrics(playback_.tally());
    ended_ = true;
    return false;
  }
  if (started_) playback_.step();
  started_ = true;
  flatten(playback_.simulation().state(), state_);
  ending_.ticks = tick();
  ending_.hash = hash_row(ending_.hash, state_);
  return true;
}

std::span<const Cell> Played::inputs() {
  flatten(playback_.inputs(), inputs_);
  return inputs_;
}

std::unique_ptr<Frames> open_frames(const Path& file, const Overrides& overrides, MapLoader& maps) {
  if (overrides.empty() && is_replay_file(file)) {
    const ReplaySource source = replay_on_disk(file);
    check_intact(source);
    return std::make_unique<ReplayReader>(source);
  }
  return std::make_unique<Played>(RunFile(file, maps).resolve(overrides));
}

}  // namespace reprise

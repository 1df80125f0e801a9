#pragma once

#include <optional>

#include "sim/replay/frames.hpp"
#include "sim/scenario/playback.hpp"

namespace reprise {

// A scenario as frames, played by today's program.
class Played final : public Frames {
 public:
  explicit Played(Scenario scenario);

  const Scenario& scenario() const { return scenario_; }
  const Playback& playback() const { return playback_; }

  // Plays all of it, into a replay if a file is given. `on_log` sees what each tick reports.
  void play(const std::optional<Path>& replay = {},
            const std::function<void(const Log&)>& on_log = {});

  const Heading& heading() const override { return heading_; }
  bool is_recorded() const override { return false; }
  bool next() override;
  Tick tick() const override { return playback_.simulation().state().tick; }
  std::span<const Cell> state() override { return state_; }
  std::span<const Cell> inputs() override;
  std::span<const Event> events() const override { return playback_.simulation().log().events; }
  const Ending& ending() const override { return ending_; }

 private:
  Scenario scenario_;
  Playback playback_;
  Heading heading_;
  std::vector<Cell> state_;
  std::vector<Cell> inputs_;
  bool started_ = false;
  bool ended_ = false;
  Ending ending_;
};

// A RUN: a replay as it was recorded, or a scenario as it is played. Any override makes a replay
// play its recorded inputs anew.
std::unique_ptr<Frames> open_frames(const Path& file, const Overrides& overrides, MapLoader& maps);

}  // namespace reprise

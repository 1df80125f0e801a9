#pragma once

#include "sim/scenario/scenario.hpp"

namespace reprise {

// Plays a scenario, which must outlive it, tick by tick:
//
//   Playback playback(scenario);
//   while (!playback.finished()) playback.step();
//
// Events are in simulation().log() at the start and after each step.
class Playback {
 public:
  explicit Playback(const Scenario& scenario);
  Playback(const Playback&) = delete;
  Playback& operator=(const Playback&) = delete;

  bool finished() const { return simulation_.finished(); }
  void step();
  void finish();

  const Simulation& simulation() const { return simulation_; }
  std::span<const Input> inputs() const { return inputs_; }  // Of the latest step.
  const Tally& tally() const { return tally_; }

  // One for each of the scenario's expectations.
  std::vector<Verdict> verdicts() const;
  bool passed() const;

  // Keys of the assumed and extrapolated rules that had a say so far.
  std::vector<std::string> assumed_rules_used() const;

 private:
  void observe();

  Simulation simulation_;
  Tally tally_;
  std::vector<Input> inputs_;
  std::vector<std::unique_ptr<InputSource>> sources_;
  std::vector<Judge> judges_;
};

}  // namespace reprise

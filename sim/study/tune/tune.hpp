#pragma once

#include "sim/study/tune/targets.hpp"

namespace reprise::study {

struct Tuning {
  // What one point gave for each target.
  struct Attempt {
    Point point;
    std::vector<Estimate> values;
  };

  std::vector<Knob> knobs;
  Point best;                     // Or, if the targets are not met, the nearest miss.
  std::vector<Outcome> outcomes;  // At `best`; under noise, on seeds that the search never saw.
  std::vector<Outcome> at_start;
  bool met = false;
  bool interrupted = false;
  bool bots = false;
  std::uint64_t runs = 0;
  std::uint64_t search_seeds = 0;  // Both 0 without noise.
  std::uint64_t fresh_seeds = 0;
  std::vector<Attempt> attempts;
  std::vector<std::string> broken;  // The runs' own expectations that `best` breaks.
};

// Changes as few values as it can, as little as it can, to numbers as round as it can.
// `seeds` is for each point, under noise; left out, it follows from the targets' tolerances.
Tuning tune(const Targets& targets, std::optional<std::uint64_t> seeds, Runner& runner);

report::Report report_of(const Tuning& tuning);

}  // namespace reprise::study

// Which runs a sweep makes. Plain data, which a shard carries along.
#pragma once

#include <string>
#include <vector>

#include "sim/study/row.hpp"
#include "sim/study/trial.hpp"

namespace reprise::study {

// The values of one key: those listed, or else `steps` evenly spaced ones.
struct SweepAxis {
  std::string key;
  std::string unit;
  std::string today;  // Empty if it is not known.
  std::vector<std::string> listed;
  double from = 0;
  double step = 0;
  std::uint64_t steps = 0;

  std::uint64_t size() const { return listed.empty() ? steps : listed.size(); }
  std::string value(std::uint64_t index) const;
};

struct SweepPlan {
  // A point's value on one axis.
  struct Choice {
    std::size_t axis;
    std::string value;
  };
  struct Run {
    std::uint64_t point;
    std::uint64_t seed;  // Counted from the first.
  };

  // Every point gets this many seeds before any gets more. Quantiles come from the first block,
  // and a block is all that is ever in memory.
  static constexpr std::uint64_t block = 10'000;

  std::string name;
  std::string command;  // Plays the run as it stands.
  std::vector<SweepAxis> axes;
  // Instead of a grid: the run as it stands, and then each value of each axis alone.
  bool sensitivity = false;
  std::vector<Quantity> metrics;
  std::uint64_t first_seed = 1;
  std::uint64_t seeds = 1;
  bool noisy = false;
  bool bots = false;

  std::uint64_t points() const;
  std::uint64_t runs() const { return points() * seeds; }
  Run run(std::uint64_t index) const;

  // In a grid the last axis changes fastest.
  std::vector<Choice> choices(std::uint64_t point) const;
  std::string command_for(std::uint64_t point, std::uint64_t seed) const;
};

struct SweepRequest {
  const RunFile& file;
  Overrides overrides;
  std::string command;
  std::vector<Typed> varies;
  std::vector<Typed> metrics;          // Or expectations. None: those of the scenario.
  std::optional<std::uint64_t> seeds;  // None: as the scenario needs.
  bool sensitivity = false;
};

struct Sweep {
  SweepPlan plan;
  Play play;
};

// The request's file must outlive the sweep.
Sweep prepare_sweep(const SweepRequest& request, int workers);

}  // namespace reprise::study

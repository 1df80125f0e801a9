// Asks one scenario the same questions under any seed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/scenario/scenario.hpp"
#include "sim/study/knob.hpp"
#include "sim/study/statistics.hpp"

namespace reprise::study {

// A metric, and what is claimed of it, if anything.
struct Question {
  std::string metric;
  Place place;
  std::optional<Claim> claim;
};

Question question_of(const Claim& claim);

enum class Scale {
  number,
  share,  // From 0 to 1: a flag, a verdict or a win rate.
  text,
};

struct Quantity {
  std::string name;  // As Reprise spells it.
  std::string unit;
  Scale scale = Scale::number;
  bool of_other_runs = false;  // It comes from duels, and not from the scenario as it stands.
};

struct Reading {
  double number = missing;  // Of a flag, 0 or 1.
  std::optional<std::string> text;
  bool passed = false;  // Of a claim, unless it is about a win rate.
};

class Trial {
 public:
  // Fails if a metric does not exist, or a claim does not fit it.
  Trial(Scenario scenario, std::span<const Question> questions);

  const Scenario& scenario() const { return scenario_; }
  const Quantity& metric(std::size_t question) const { return probes_[question].metric; }
  bool is_win_rate(std::size_t question) const { return !probes_[question].ability.empty(); }
  // The number that a claim compares with, if it is one.
  std::optional<double> expected(std::size_t question) const { return probes_[question].expected; }

  // Whether the seed can change a reading.
  bool is_noisy() const;

  // A reading for each question.
  std::vector<Reading> play(std::uint64_t seed);

 private:
  struct Probe {
    Quantity metric;
    Gauge gauge;
    std::optional<std::size_t> expectation;
    std::optional<double> expected;
    std::string ability;  // Of a win rate.
  };

  std::optional<Probe> win_rate_probe(const Question& question) const;
  Probe gauge_probe(const Question& question);
  void play_as_it_stands(std::span<Reading> readings) const;
  double play_duels(const std::string& ability) const;

  Scenario scenario_;
  std::vector<Probe> probes_;
};

}  // namespace reprise::study

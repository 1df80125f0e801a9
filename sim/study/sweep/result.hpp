#pragma once

#include <array>
#include <deque>
#include <map>

#include "sim/study/sweep/plan.hpp"

namespace reprise::study {

constexpr std::array quantile_shares{0.05, 0.25, 0.5, 0.75, 0.95};

// One metric at one point, over those runs in which it had a value.
struct Summary {
  struct Run {
    double value = missing;  // Of text, a number for SweepResult::text.
    std::uint64_t seed = 0;
  };

  Moments values;
  Moments change;  // From the first point, seed by seed.
  bool only_0_or_1 = true;
  std::array<double, quantile_shares.size()> quantiles{missing, missing, missing, missing, missing};
  Run least;
  Run median;  // Of text, a run with the commonest.
  Run greatest;
  double commonest_share = missing;
};

class SweepResult {
 public:
  // The effect of one axis on one metric.
  struct Effect {
    std::size_t axis;
    std::uint64_t first_point;
    double size;   // Of the largest change.
    double clear;  // What is left of it beyond its interval.
  };

  explicit SweepResult(SweepPlan plan);

  // The rows of the plan's runs, in order.
  void add(const Row& row);
  // Call if the rows end early.
  void close();

  const SweepPlan& plan() const { return plan_; }
  std::uint64_t runs() const { return runs_; }
  bool complete() const { return runs_ == plan_.runs(); }
  std::uint64_t points() const;  // That have a run.
  std::uint64_t runs_at(std::uint64_t point) const;

  Summary summary(std::uint64_t point, std::size_t metric) const;
  Estimate mean(const Summary& summary, std::size_t metric) const;
  Estimate change(const Summary& summary) const;
  const std::string& text(double value) const { return texts_[static_cast<std::size_t>(value)]; }

  // Of a sensitivity study: the clearest first.
  std::vector<Effect> ranking(std::size_t metric) const;

 private:
  double number_for(const std::string& text);

  SweepPlan plan_;
  std::uint64_t runs_ = 0;
  // By point and metric. With one seed the value says it all, in a twentieth of the room.
  std::deque<double> singles_;
  std::deque<Summary> summaries_;
  // By metric, within the current block.
  std::vector<std::vector<double>> at_first_point_;
  std::vector<std::vector<Summary::Run>> at_this_point_;
  std::vector<std::string> texts_;
  std::map<std::string, std::size_t> text_numbers_;
};

}  // namespace reprise::study

// Measures how near a point comes to each target.
#pragma once

#include "sim/study/runner.hpp"
#include "sim/study/trial.hpp"

namespace reprise::study {

// How one target fares in one run file.
struct Outcome {
  std::string run;  // The file, if there are several.
  Claim claim;
  Quantity metric;
  Estimate value;  // Over several seeds, the mean.
  std::optional<std::string> text;
  bool is_flag = false;
  Estimate holds;  // In what share of seeds, for a target that is judged so.
  bool met = false;
  double shortfall = missing;  // If it is a matter of degree.
  double cost = 0;             // 0 if it is met with room to spare for noise; below 1 otherwise.
};

// Seeds are counted from each run's own.
struct Seeds {
  std::uint64_t first = 0;
  std::uint64_t count = 1;
};

class Targets {
 public:
  // A target applies to each run that has its metric, or with "NAME: " before it, to that run.
  // Without targets, or with `also_own`, the runs' own expectations count.
  Targets(std::span<const RunFile> files, Overrides overrides, std::span<const Typed> varies,
          std::span<const Typed> targets, bool also_own);

  const std::vector<Knob>& knobs() const { return knobs_; }
  bool noisy() const;
  bool bots() const { return bots_; }
  std::uint64_t runs_per_point(std::uint64_t seeds) const;

  // The outcomes at each point. Throws Interrupted.
  std::vector<std::vector<Outcome>> judge(std::span<const Point> points, Seeds seeds,
                                          Runner& runner) const;

  // The runs' own expectations that hold today and fail at the point.
  std::vector<std::string> broken_at(const Point& point) const;

 private:
  struct Subject {
    const RunFile* file;
    std::vector<std::size_t> knobs;  // Those that it has.
    std::vector<Question> questions;
    bool noisy = false;
  };

  void share_out_knobs(std::span<const Typed> varies, std::span<const Scenario> scenarios);
  void share_out_target(const Typed& target, std::span<const Scenario> scenarios);
  Scenario resolve(const Subject& subject, const Point& point) const;

  Overrides overrides_;
  std::vector<Knob> knobs_;
  std::vector<Subject> subjects_;
  bool bots_ = false;
};

}  // namespace reprise::study

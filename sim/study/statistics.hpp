// Means with their 95% intervals, in constant memory.
#pragma once

#include <cstdint>
#include <span>

#include "sim/report/report.hpp"

namespace reprise::study {

using report::Estimate;
using report::missing;

// Welford's running mean and variance.
class Moments {
 public:
  // Passes over a missing value.
  void add(double value);

  std::uint64_t count() const { return count_; }
  double mean() const { return count_ > 0 ? mean_ : missing; }
  double deviation() const;

  // Student's interval. Its ends are missing with fewer than two values.
  Estimate estimate() const;

  // For values from 0 to 1. Wilson's interval, which stays honest when nearly all are the same.
  Estimate share() const;

 private:
  std::uint64_t count_ = 0;
  double mean_ = 0;
  double squares_ = 0;
};

// The half-width of a 95% interval, in standard errors.
constexpr double normal_95 = 1.959963984540054;
double student_95(std::uint64_t degrees_of_freedom);

inline double half_width(const Estimate& estimate) { return (estimate.high - estimate.low) / 2; }

inline bool excludes(const Estimate& estimate, double value) {
  return value < estimate.low || value > estimate.high;
}

// Between the two nearest values, as spreadsheets and R do it.
double quantile(std::span<const double> sorted, double share);

}  // namespace reprise::study

#include "sim/study/statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace reprise::study {

void Moments::add(double value) {
  if (std::isnan(value)) return;
  const double step = value - mean_;
  mean_ += step / static_cast<double>(++count_);
  squares_ += step * (value - mean_);
}

double Moments::deviation() const {
  return count_ > 1 ? std::sqrt(squares_ / static_cast<double>(count_ - 1)) : missing;
}

Estimate Moments::estimate() const {
  if (count_ < 2) return {mean()};
  const double reach = student_95(count_ - 1) * deviation() / std::sqrt(count_);
  return {mean_, mean_ - reach, mean_ + reach};
}

Estimate Moments::share() const {
  if (count_ == 0) return {};
  // Values between 0 and 1 vary less than tosses of a coin, and so count as more tosses. Two
  // imagined values, a 0 and a 1, keep a few equal ones from counting as certainty.
  Moments padded = *this;
  padded.add(0);
  padded.add(1);
  const double tosses = static_cast<double>(count_) * padded.mean_ * (1 - padded.mean_) /
                        (padded.squares_ / static_cast<double>(padded.count_));

  const double pull = normal_95 * normal_95 / tosses;
  const double centre = (mean_ + pull / 2) / (1 + pull);
  const double reach =
      std::sqrt(pull * std::max(0.0, mean_ * (1 - mean_)) + pull * pull / 4) / (1 + pull);
  return {mean_, std::min(mean_, std::max(0.0, centre - reach)),
          std::max(mean_, std::min(1.0, centre + reach))};
}

double student_95(std::uint64_t degrees_of_freedom) {
  constexpr std::array few{12.7062047, 4.3026527, 3.1824463, 2.7764451, 2.5705818, 2.4469119};
  if (degrees_of_freedom == 0) return missing;
  if (degrees_of_freedom <= few.size()) return few[degrees_of_freedom - 1];

  // Fisher's expansion in powers of 1/n, which from here on is right to four decimals.
  constexpr double z = normal_95;
  constexpr double s = z * z;
  constexpr std::array terms{z * ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92160,
                             z * (((3 * s + 19) * s + 17) * s - 15) / 384,
                             z * ((5 * s + 16) * s + 3) / 96, z * (s + 1) / 4, z};
  double sum = 0;
  for (const double term : terms) sum = sum / static_cast<double>(degrees_of_freedom) + term;
  return sum;
}

double quantile(std::span<const double> sorted, double share) {
  if (sorted.empty()) return missing;
  const double place = share * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  const std::size_t above = std::min(below + 1, sorted.size() - 1);
  return sorted[below] + (sorted[above] - sorted[below]) * (place - static_cast<double>(below));
}

}  // namespace reprise::study

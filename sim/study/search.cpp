#include "sim/study/search.hpp"

#include <algorithm>
#include <memory>

#include <nlopt.h>

#include "sim/study/limits.hpp"

namespace reprise::study {
namespace {

// Halton's sequence, which fills a cube evenly however many points are taken.
double halton(int index, std::size_t dimension) {
  constexpr std::array<int, limits::knobs> primes{2,  3,  5,  7,  11, 13, 17, 19, 23, 29,
                                                  31, 37, 41, 43, 47, 53, 59, 61, 67, 71};
  const int base = primes.at(dimension);
  double share = 0;
  for (double digit = 1.0 / base; index > 0; index /= base, digit /= base) {
    share += digit * (index % base);
  }
  return share;
}

double power_of_ten_below(double number) { return std::pow(10, std::floor(std::log10(number))); }

bool is_searched_by_ratio(const Range& bounds) {
  return bounds.low > 0 && bounds.high > 100 * bounds.low;
}

}  // namespace

// One call of NLopt, over the unit cube of the free knobs.
class Search::Descent {
 public:
  Descent(Search& search, Point start, std::span<const std::size_t> free)
      : search_(search), free_(free), best_(std::move(start)) {}

  Point run(nlopt_algorithm algorithm, int evaluations, double step) {
    const std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> owner(
        nlopt_create(algorithm, free_.size()), nlopt_destroy);
    optimiser_ = owner.get();
    nlopt_srand(1);
    nlopt_set_lower_bounds1(optimiser_, 0);
    nlopt_set_upper_bounds1(optimiser_, 1);
    nlopt_set_min_objective(optimiser_, objective, this);
    nlopt_set_maxeval(optimiser_, evaluations);
    if (algorithm == NLOPT_LN_SBPLX) {
      nlopt_set_initial_step1(optimiser_, step);
      nlopt_set_xtol_abs1(optimiser_, 1e-11);
    }

    std::vector<double> shares;
    shares.reserve(free_.size());
    for (const std::size_t knob : free_) shares.push_back(search_.share_of(knob, best_[knob]));
    double least = 0;
    nlopt_optimize(optimiser_, shares.data(), &least);  // However it ends, best_ is the best seen.
    if (error_) std::rethrow_exception(error_);
    return best_;
  }

 private:
  // No exception may pass through NLopt, which is C.
  static double objective(unsigned /*count*/, const double* shares, double* /*gradient*/,
                          void* data) {
    Descent& self = *static_cast<Descent*>(data);
    try {
      if (!self.error_) return self.visit(shares);
    } catch (...) {
      self.error_ = std::current_exception();
    }
    nlopt_force_stop(self.optimiser_);
    return 0;
  }

  double visit(const double* shares) {
    Point point = best_;
    for (std::size_t i = 0; i < free_.size(); ++i) {
      point[free_[i]] = search_.value_at(free_[i], shares[i]);
    }
    const double cost = search_.cost(point);
    if (cost < search_.cost(best_)) best_ = point;
    if (cost == 0) nlopt_force_stop(optimiser_);
    return cost;
  }

  Search& search_;
  std::span<const std::size_t> free_;
  Point best_;
  nlopt_opt optimiser_ = nullptr;
  std::exception_ptr error_;
};

Search::Search(std::span<const Knob> knobs, Costs costs, double resolution)
    : knobs_(knobs.begin(), knobs.end()), costs_(std::move(costs)) {
  for (const Knob& knob : knobs) {
    const Range& bounds = knob.bounds;
    const double span = is_searched_by_ratio(bounds) ? 10 * bounds.low : bounds.high - bounds.low;
    grains_.push_back(knob.whole ? 1 : power_of_ten_below(span * resolution));
  }
}

Point Search::home() const {
  Point point;
  for (std::size_t i = 0; i < knobs_.size(); ++i) {
    const Knob& knob = knobs_[i];
    point.push_back(knob.today ? std::clamp(*knob.today, knob.bounds.low, knob.bounds.high)
                               : value_at(i, 0.5));
  }
  return point;
}

double Search::snapped(std::size_t knob, double value) const {
  const double on_grain = tidy_decimal(std::round(value / grains_[knob]) * grains_[knob]);
  return std::clamp(on_grain, knobs_[knob].bounds.low, knobs_[knob].bounds.high);
}

double Search::value_at(std::size_t knob, double share) const {
  const auto [low, high] = knobs_[knob].bounds;
  return snapped(knob, is_searched_by_ratio({low, high}) ? low * std::pow(high / low, share)
                                                         : low + (high - low) * share);
}

double Search::share_of(std::size_t knob, double value) const {
  const auto [low, high] = knobs_[knob].bounds;
  return std::clamp(is_searched_by_ratio({low, high}) ? std::log(value / low) / std::log(high / low)
                                                      : (value - low) / (high - low),
                    0.0, 1.0);
}

double Search::distance(const Point& a, const Point& b) const {
  double sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) sum += std::abs(share_of(i, a[i]) - share_of(i, b[i]));
  return sum;
}

void Search::evaluate(std::span<const Point> points) {
  std::vector<Point> fresh;
  for (const Point& point : points) {
    if (!known_.contains(point) && std::ranges::count(fresh, point) == 0) fresh.push_back(point);
  }
  if (fresh.empty()) return;
  const std::vector<double> costs = costs_(fresh);
  for (std::size_t i = 0; i < fresh.size(); ++i) known_[fresh[i]] = costs[i];
}

double Search::cost(const Point& point) {
  evaluate({&point, 1});
  return known_.at(point);
}

Point Search::solve(const Point& start, std::span<const std::size_t> free, const Effort& effort) {
  const auto count = static_cast<int>(free.size());
  if (count == 0 || cost(start) == 0) return start;

  std::vector<Point> points{start};
  for (int i = 0; i < effort.spread * count; ++i) {
    Point& point = points.emplace_back(start);
    for (int j = 0; j < count; ++j) {
      point[free[j]] = value_at(free[j], i == 0 ? 1 : halton(i - 1, j));
    }
  }
  evaluate(points);
  const auto rank = [&](const Point& point) {
    return std::pair(known_.at(point), distance(point, start));
  };
  std::ranges::stable_sort(points, {}, rank);
  points.erase(std::unique(points.begin(), points.end()), points.end());

  Point best = points.front();
  const double step = effort.spread == 0 ? 0.02 : count == 1 ? 0.5 / effort.spread : 0.1;
  for (int i = 0; i < effort.starts && i < std::ssize(points) && cost(best) > 0; ++i) {
    Point found = Descent(*this, points[i], free).run(NLOPT_LN_SBPLX, effort.descent * count, step);
    if (rank(found) < rank(best)) best = std::move(found);
  }
  if (effort.exploration > 0 && cost(best) > 0) {
    best = Descent(*this, best, free).run(NLOPT_GN_DIRECT_L, effort.exploration * count, 0);
    best = Descent(*this, best, free).run(NLOPT_LN_SBPLX, effort.descent * count, step / 10);
  }
  return best;
}

std::vector<double> round_numbers_near(double value, double reach) {
  std::vector<double> numbers;
  const auto add = [&](double number) {
    if (std::abs(number - value) <= reach && std::ranges::count(numbers, number) == 0) {
      numbers.push_back(number);
    }
  };
  add(0);
  constexpr int most_digits = 12;
  double unit = value == 0 ? 0 : 10 * power_of_ten_below(std::abs(value));
  for (int digit = 0; digit < most_digits && unit > 0; ++digit, unit /= 10) {
    for (const double step : {unit, unit / 2}) {
      const double nearest = std::round(value / step) * step;
      add(tidy_decimal(nearest));
      if (tidy_decimal(nearest) == value) return numbers;
      add(tidy_decimal(nearest + (nearest < value ? step : -step)));
    }
  }
  add(value);
  return numbers;
}

}  // namespace reprise::study

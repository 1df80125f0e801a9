#include "sim/study/calibrate/calibrate.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "sim/core/trig.hpp"
#include "sim/study/limits.hpp"
#include "sim/study/search.hpp"

namespace reprise::study {
namespace {

constexpr Effort fitting_effort{33, 3, 120, 150};
constexpr Range possible_delays{-0.3, 0.3};

// Columns of one unit share a scale, so that an axis along which nothing moves is not magnified.
constexpr std::array<std::size_t, trace_columns> unit_groups{0, 0, 0, 1, 1, 1, 2, 3, 4};
constexpr std::array least_spreads{0.1, 1.0, 5.0, 1.0, 0.5};

// Each sample counts against how much its kind varies in the trace.
std::vector<double> weights_of(std::span<const Sample> samples) {
  std::map<std::pair<std::size_t, Column>, Moments> series;
  for (const Sample& sample : samples) series[{sample.entity, sample.column}].add(sample.value);
  std::array spreads = least_spreads;
  for (const auto& [key, values] : series) {
    double& spread = spreads[unit_groups[static_cast<std::size_t>(key.second)]];
    spread = std::max(spread, values.deviation());
  }
  std::vector<double> weights;
  weights.reserve(samples.size());
  for (const Sample& sample : samples) {
    weights.push_back(1 / spreads[unit_groups[static_cast<std::size_t>(sample.column)]]);
  }
  return weights;
}

double error_of(const Sample& sample, double simulated) {
  const double error = simulated - sample.value;
  return sample.column == Column::yaw ? wrap_degrees(error) : error;
}

class Fitter {
 public:
  Fitter(const CalibrationRequest& request, Calibration& result, Runner& runner)
      : request_(request),
        result_(result),
        runner_(runner),
        samples_(result.trace.samples),
        weights_(weights_of(samples_)),
        knobs_(with_delay(result.knobs, request.align)),
        search_(
            knobs_, [this](std::span<const Point> points) { return costs(points); }, 1e-9),
        best_(search_.home()) {}

  void fit() {
    result_.before = simulate_samples(request_.file.resolve(request_.overrides), samples_, 0);
    std::vector<std::size_t> all(knobs_.size());
    std::iota(all.begin(), all.end(), 0);
    const Effort& effort = fitting_effort;
    runner_.begin("fitting", all.size() * (effort.spread + (effort.starts + 1) * effort.descent +
                                           effort.exploration));
    try {
      const Point found = search_.solve(search_.home(), all, effort);
      best_ = rounded(found);
    } catch (const Interrupted&) {
      result_.interrupted = true;
    }
    result_.after = simulate(best_);
    result_.unexplained = std::sqrt(cost_of(result_.after));
    result_.intervals = intervals();
    result_.intervals.resize(result_.knobs.size());
    result_.best.assign(best_.begin(), best_.begin() + std::ssize(result_.knobs));
    if (request_.align) result_.delay = best_.back();
  }

 private:
  static std::vector<Knob> with_delay(std::vector<Knob> knobs, bool align) {
    if (align) knobs.push_back({.today = 0, .bounds = possible_delays});
    return knobs;
  }

  std::vector<double> simulate(const Point& point) const {
    const Overrides overrides = at_point(request_.overrides, result_.knobs, point);
    return simulate_samples(request_.file.resolve(overrides), samples_,
                            request_.align ? point.back() : 0);
  }

  double residual(std::span<const double> simulated, std::size_t i) const {
    return weights_[i] * error_of(samples_[i], simulated[i]);
  }

  double cost_of(std::span<const double> simulated) const {
    double sum = 0;
    for (std::size_t i = 0; i < simulated.size(); ++i) {
      sum += residual(simulated, i) * residual(simulated, i);
    }
    return sum / static_cast<double>(simulated.size());
  }

  std::vector<double> costs(std::span<const Point> points) {
    std::vector<double> found;
    runner_.run(points.size(), [&](std::uint64_t index, int /*worker*/) -> Runner::Keep {
      return [&, index, cost = cost_of(simulate(points[index]))] {
        found.push_back(cost);
        ++result_.runs;
        if (cost >= least_) return;
        least_ = cost;
        best_ = points[index];
      };
    });
    if (runner_.interrupted()) throw Interrupted();
    return found;
  }

  // Digits that the trace cannot tell apart are dropped: those within half a standard error, and
  // those past the sixth. Today's value stays if it does as well.
  Point rounded(Point point) {
    const double allowed =
        search_.cost(point) * (1 + 0.25 / static_cast<double>(samples_.size())) + 1e-24;
    for (std::size_t i = 0; i < point.size(); ++i) {
      const Knob& knob = knobs_[i];
      const double found = point[i];
      std::vector<double> numbers = round_numbers_near(found, knob.bounds.high - knob.bounds.low);
      if (knob.today) numbers.insert(numbers.begin(), *knob.today);
      for (const double number : numbers) {
        if (!knob.bounds.contains(number) || (knob.whole && number != std::floor(number))) continue;
        point[i] = number;
        if (std::abs(number - found) <= 1e-6 * std::abs(found)) break;
        if (search_.cost(point) <= allowed) break;
      }
    }
    return point;
  }

  // How the residuals change with one knob.
  Eigen::VectorXd slopes(std::size_t knob) const {
    const Range& bounds = knobs_[knob].bounds;
    const double step = knobs_[knob].whole ? 1
                                           : std::max(std::abs(best_[knob]) / 1000,
                                                      (bounds.high - bounds.low) / 100'000);
    Point below = best_;
    Point above = best_;
    below[knob] = std::max(bounds.low, below[knob] - step);
    above[knob] = std::min(bounds.high, above[knob] + step);
    const std::vector<double> low = simulate(below);
    const std::vector<double> high = simulate(above);
    Eigen::VectorXd column(samples_.size());
    for (std::size_t i = 0; i < samples_.size(); ++i) {
      column[i] = (residual(high, i) - residual(low, i)) / (above[knob] - below[knob]);
    }
    return column;
  }

  // From what each knob does that the others cannot mimic, and the noise left in each unit.
  std::vector<Estimate> intervals() const {
    std::array<Moments, least_spreads.size()> squares;
    const auto squares_of = [&](std::size_t i) -> Moments& {
      return squares[unit_groups[static_cast<std::size_t>(samples_[i].column)]];
    };
    for (std::size_t i = 0; i < samples_.size(); ++i) {
      squares_of(i).add(residual(result_.after, i) * residual(result_.after, i));
    }
    std::vector<Eigen::VectorXd> columns;
    columns.reserve(knobs_.size());
    for (std::size_t knob = 0; knob < knobs_.size(); ++knob) columns.push_back(slopes(knob));

    std::vector<Estimate> found;
    for (std::size_t knob = 0; knob < knobs_.size(); ++knob) {
      const Eigen::VectorXd own = own_part(columns, knob);
      double variance = 0;
      for (std::size_t i = 0; i < samples_.size(); ++i) {
        variance += own[i] * own[i] * squares_of(i).mean();
      }
      const bool is_told =
          own.norm() > 1e-4 * columns[knob].norm() && samples_.size() > knobs_.size();
      const double reach = is_told ? student_95(samples_.size() - knobs_.size()) *
                                         std::sqrt(variance) / own.squaredNorm()
                                   : missing;
      found.push_back({best_[knob], best_[knob] - reach, best_[knob] + reach});
    }
    return found;
  }

  // The part of one column that is at right angles to all the others.
  static Eigen::VectorXd own_part(std::vector<Eigen::VectorXd> columns, std::size_t knob) {
    std::swap(columns[knob], columns.back());
    for (std::size_t i = 0; i + 1 < columns.size(); ++i) {
      const double length = columns[i].squaredNorm();
      for (std::size_t j = i + 1; j < columns.size() && length > 0; ++j) {
        columns[j] -= columns[i] * (columns[i].dot(columns[j]) / length);
      }
    }
    return columns.back();
  }

  const CalibrationRequest& request_;
  Calibration& result_;
  Runner& runner_;
  std::span<const Sample> samples_;
  std::vector<double> weights_;
  std::vector<Knob> knobs_;  // And last the delay, if it is fitted.
  Search search_;
  Point best_;
  double least_ = std::numeric_limits<double>::infinity();
};

std::vector<Misfit> misfits_of(const Calibration& result) {
  std::map<Column, Misfit> columns;
  for (std::size_t i = 0; i < result.after.size(); ++i) {
    const Sample& sample = result.trace.samples[i];
    Misfit& misfit = columns.try_emplace(sample.column, Misfit{sample.column}).first->second;
    const double before = error_of(sample, result.before[i]);
    const double error = std::abs(error_of(sample, result.after[i]));
    ++misfit.samples;
    misfit.rms_before += before * before;
    misfit.rms += error * error;
    if (error > misfit.worst) misfit.worst_time = sample.time;
    misfit.worst = std::max(misfit.worst, error);
  }
  std::vector<Misfit> misfits;
  for (auto& [column, misfit] : columns) {
    misfit.rms_before = std::sqrt(misfit.rms_before / static_cast<double>(misfit.samples));
    misfit.rms = std::sqrt(misfit.rms / static_cast<double>(misfit.samples));
    misfits.push_back(misfit);
  }
  return misfits;
}

}  // namespace

Calibration calibrate(const CalibrationRequest& request, Runner& runner) {
  const Scenario scenario = request.file.resolve(request.overrides);
  Calibration result{.knobs = read_knobs(request.varies, scenario)};
  if (request.align && result.knobs.size() == limits::knobs) {
    fail(request.varies.back().place, "with --align this is one key too many; vary fewer");
  }
  for (const Knob& knob : result.knobs) {
    for (const double end : {knob.bounds.low, knob.bounds.high}) {
      request.file.resolve(at_point(request.overrides, {&knob, 1}, {&end, 1}));
    }
  }
  result.trace = read_trace(request.trace, scenario, request.player);
  Fitter(request, result, runner).fit();
  result.misfits = misfits_of(result);
  return result;
}

}  // namespace reprise::study

#include "sim/study/tune/tune.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "sim/study/search.hpp"

namespace reprise::study {
namespace {

struct Thoroughness {
  double resolution;
  Effort alone;     // For each knob on its own.
  Effort together;  // If none will do alone.
  Effort repair;    // After rounding one knob, for the rest.
  int halvings;     // Of the way back to today's values.
};

// A point costs one run without noise, and hundreds with it.
constexpr Thoroughness without_noise{1e-9, {33, 2, 60, 0}, {65, 4, 150, 800}, {0, 1, 60, 0}, 24};
constexpr Thoroughness with_noise{1e-2, {5, 1, 10, 0}, {5, 1, 14, 0}, {0, 0, 0, 0}, 3};

constexpr std::uint64_t pilot_seeds = 48;
constexpr std::uint64_t most_search_seeds = 2000;
constexpr std::uint64_t fresh_per_search_seed = 4;
constexpr int most_searches = 3;

double total_cost(std::span<const Outcome> outcomes) {
  return std::accumulate(outcomes.begin(), outcomes.end(), 0.0,
                         [](double sum, const Outcome& outcome) { return sum + outcome.cost; });
}

// Giving up one target beats missing them all by a little.
std::pair<std::ptrdiff_t, double> badness_of(std::span<const Outcome> outcomes) {
  return {std::ranges::count(outcomes, false, &Outcome::met), total_cost(outcomes)};
}

// One search, on one set of seeds. It keeps the nearest miss so far in the tuning.
class Tuner {
 public:
  Tuner(const Targets& targets, Seeds seeds, Runner& runner, Tuning& tuning)
      : targets_(targets),
        seeds_(seeds),
        runner_(runner),
        tuning_(tuning),
        care_(targets.noisy() ? with_noise : without_noise),
        search_(
            targets.knobs(), [this](std::span<const Point> points) { return costs(points); },
            care_.resolution),
        home_(search_.home()) {}

  const Point& home() const { return home_; }

  std::optional<Point> find() {
    const std::size_t count = home_.size();
    runner_.begin("searching", (count + 1) * (care_.alone.spread + care_.alone.descent) *
                                   targets_.runs_per_point(seeds_.count));
    if (search_.cost(home_) == 0 && std::ranges::all_of(targets_.knobs(), has_today)) return home_;

    std::optional<Point> best;
    for (std::size_t knob = 0; knob < count && count > 1; ++knob) {
      const Point found = search_.solve(home_, {&knob, 1}, care_.alone);
      if (search_.cost(found) > 0) continue;
      const Point near = toward_home(found);
      if (!best || search_.distance(near, home_) < search_.distance(*best, home_)) best = near;
    }
    if (best) return rounded(*best);

    std::vector<std::size_t> all(count);
    std::iota(all.begin(), all.end(), 0);
    const Point found = search_.solve(home_, all, care_.together);
    if (search_.cost(found) == 0) return rounded(toward_home(found));
    if (!targets_.noisy()) round_nearest_miss();
    return std::nullopt;
  }

 private:
  static bool has_today(const Knob& knob) { return knob.today.has_value(); }

  std::vector<double> costs(std::span<const Point> points) {
    std::vector<std::vector<Outcome>> outcomes = targets_.judge(points, seeds_, runner_);
    tuning_.runs += points.size() * targets_.runs_per_point(seeds_.count);
    std::vector<double> totals;
    for (std::size_t i = 0; i < points.size(); ++i) {
      totals.push_back(total_cost(outcomes[i]));
      Tuning::Attempt& attempt = tuning_.attempts.emplace_back(Tuning::Attempt{points[i]});
      for (const Outcome& outcome : outcomes[i]) attempt.values.push_back(outcome.value);
      if (tuning_.at_start.empty()) tuning_.at_start = outcomes[i];
      if (std::exchange(first_, false) || badness_of(outcomes[i]) < badness_of(tuning_.outcomes)) {
        tuning_.best = points[i];
        tuning_.outcomes = std::move(outcomes[i]);
      }
    }
    return totals;
  }

  // The last point on the way home that still meets the targets.
  Point toward_home(Point good) {
    Point bad = good;
    for (std::size_t i = 0; i < bad.size(); ++i) {
      if (has_today(targets_.knobs()[i])) bad[i] = home_[i];
    }
    if (search_.cost(bad) == 0) return bad;
    for (int step = 0; step < care_.halvings; ++step) {
      Point middle = good;
      for (std::size_t i = 0; i < good.size(); ++i) {
        if (good[i] != bad[i]) middle[i] = search_.snapped(i, (good[i] + bad[i]) / 2);
      }
      (search_.cost(middle) == 0 ? good : bad) = middle;
    }
    return good;
  }

  // Rounds one knob after the other, and lets the later ones make up for it.
  Point rounded(Point good) {
    std::vector<std::size_t> changed;
    for (std::size_t i = 0; i < good.size(); ++i) {
      if (good[i] != targets_.knobs()[i].today) changed.push_back(i);
    }
    for (std::size_t place = 0; place < changed.size(); ++place) {
      const std::size_t i = changed[place];
      for (const double number : candidates(i, good[i], changed.size() > 1)) {
        Point point = good;
        point[i] = number;
        point = search_.solve(point, std::span(changed).subspan(place + 1), care_.repair);
        if (search_.cost(point) > 0) continue;
        good = point;
        break;
      }
    }
    return good;
  }

  void round_nearest_miss() {
    const auto [failures, cost] = badness_of(tuning_.outcomes);
    for (std::size_t i = 0; i < home_.size(); ++i) {
      for (const double number : candidates(i, tuning_.best[i], true)) {
        Point point = tuning_.best;
        point[i] = number;
        std::vector<Outcome> outcomes = targets_.judge({&point, 1}, seeds_, runner_).front();
        if (badness_of(outcomes) > std::pair(failures, cost * 1.01)) continue;
        tuning_.best = point;
        tuning_.outcomes = std::move(outcomes);
        break;
      }
    }
  }

  // A rounder number is worth a change that is a quarter larger, or 3% of the value.
  std::vector<double> candidates(std::size_t i, double value, bool others_change) const {
    const Knob& knob = targets_.knobs()[i];
    const double change =
        knob.today ? std::abs(value - home_[i]) : knob.bounds.high - knob.bounds.low;
    std::vector<double> numbers =
        round_numbers_near(value, std::max(change / 4, std::abs(value) * 0.03));
    std::erase_if(numbers, [&](double number) {
      return !knob.bounds.contains(number) || (knob.whole && number != std::floor(number));
    });
    if (knob.today && others_change) numbers.insert(numbers.begin(), home_[i]);
    return numbers;
  }

  const Targets& targets_;
  Seeds seeds_;
  Runner& runner_;
  Tuning& tuning_;
  const Thoroughness& care_;
  Search search_;
  Point home_;
  bool first_ = true;
};

// So many that each interval is as narrow as its target's tolerance.
std::uint64_t seeds_needed(const Targets& targets, Runner& runner, Tuning& tuning) {
  runner.begin("measuring the noise", targets.runs_per_point(pilot_seeds));
  const Point home = Tuner(targets, {}, runner, tuning).home();
  const auto outcomes = targets.judge({&home, 1}, {0, pilot_seeds}, runner).front();
  tuning.runs += targets.runs_per_point(pilot_seeds);
  double needed = 0;
  for (const Outcome& outcome : outcomes) {
    // Today's may be nearly 0 or 1, where a win rate varies far less than at its target.
    const bool is_coin = outcome.metric.scale == Scale::share && !outcome.metric.of_other_runs;
    const double noise =
        is_coin ? normal_95 / 2 / std::sqrt(pilot_seeds) : half_width(outcome.value);
    const double tolerance = outcome.claim.tolerance.value_or(0);
    needed =
        std::max(needed, tolerance > 0 ? pilot_seeds * (noise / tolerance) * (noise / tolerance)
                                       : 2.0 * pilot_seeds);
  }
  const auto even = static_cast<std::uint64_t>(std::min<double>(needed, most_search_seeds) / 2) * 2;
  return std::max(even, pilot_seeds);
}

// A miss within the noise may be one of bad luck.
bool could_be_met(const Outcome& outcome) {
  return outcome.met || outcome.shortfall < half_width(outcome.value);
}

// A search fits the luck of its seeds too, so only seeds that it never saw can confirm a point.
void tune_under_noise(const Targets& targets, std::uint64_t count, Runner& runner, Tuning& tuning) {
  std::uint64_t first = 0;
  for (int search = 0; search < most_searches && !tuning.met; ++search, count *= 2) {
    tuning.attempts.clear();
    tuning.search_seeds = count;
    tuning.fresh_seeds = 0;
    const std::optional<Point> found = Tuner(targets, {first, count}, runner, tuning).find();
    first += count;
    if (!found && !std::ranges::all_of(tuning.outcomes, could_be_met)) return;
    if (!found && !std::ranges::all_of(tuning.outcomes, &Outcome::met)) continue;

    const Point point = found.value_or(tuning.best);
    const Seeds fresh{first, count * fresh_per_search_seed};
    runner.begin("confirming", targets.runs_per_point(fresh.count));
    tuning.outcomes = targets.judge({&point, 1}, fresh, runner).front();
    tuning.best = point;
    tuning.runs += targets.runs_per_point(fresh.count);
    tuning.fresh_seeds = fresh.count;
    tuning.met = std::ranges::all_of(tuning.outcomes, &Outcome::met);
    first += fresh.count;
  }
}

}  // namespace

Tuning tune(const Targets& targets, std::optional<std::uint64_t> seeds, Runner& runner) {
  Tuning tuning{.knobs = targets.knobs(), .bots = targets.bots()};
  try {
    if (targets.noisy()) {
      tune_under_noise(targets, seeds ? *seeds : seeds_needed(targets, runner, tuning), runner,
                       tuning);
    } else if (const std::optional<Point> found = Tuner(targets, {}, runner, tuning).find()) {
      tuning.outcomes = targets.judge({&*found, 1}, {}, runner).front();
      tuning.best = *found;
      tuning.met = true;
    }
  } catch (const Interrupted&) {
    tuning.interrupted = true;
  }
  if (tuning.met) tuning.broken = targets.broken_at(tuning.best);
  return tuning;
}

}  // namespace reprise::study

#include "sim/study/sweep/result.hpp"

#include <algorithm>
#include <utility>

namespace reprise::study {
namespace {

void take_run(Summary& summary, const Summary::Run& run, double at_first_point) {
  if (std::isnan(run.value)) return;
  if (!(run.value >= summary.least.value)) summary.least = run;
  if (!(run.value <= summary.greatest.value)) summary.greatest = run;
  summary.values.add(run.value);
  summary.change.add(run.value - at_first_point);
  summary.only_0_or_1 = summary.only_0_or_1 && (run.value == 0 || run.value == 1);
}

void take_order(Summary& summary, std::vector<Summary::Run> runs, Scale scale) {
  if (runs.empty()) return;
  std::ranges::stable_sort(runs, {}, &Summary::Run::value);
  std::vector<double> sorted(runs.size());
  std::ranges::transform(runs, sorted.begin(), &Summary::Run::value);
  for (std::size_t i = 0; i < quantile_shares.size(); ++i) {
    summary.quantiles[i] = quantile(sorted, quantile_shares[i]);
  }
  summary.median = runs[(runs.size() - 1) / 2];
  if (scale != Scale::text) return;

  for (auto first = sorted.begin(); first != sorted.end();) {
    const auto end = std::upper_bound(first, sorted.end(), *first);
    const double share = static_cast<double>(end - first) / static_cast<double>(sorted.size());
    if (!(share <= summary.commonest_share)) {
      summary.commonest_share = share;
      summary.median = runs[first - sorted.begin()];
    }
    first = end;
  }
}

}  // namespace

SweepResult::SweepResult(SweepPlan plan)
    : plan_(std::move(plan)),
      at_first_point_(plan_.metrics.size()),
      at_this_point_(plan_.metrics.size()) {}

double SweepResult::number_for(const std::string& text) {
  const auto [entry, is_new] = text_numbers_.try_emplace(text, texts_.size());
  if (is_new) texts_.push_back(text);
  return static_cast<double>(entry->second);
}

void SweepResult::add(const Row& row) {
  const SweepPlan::Run run = plan_.run(runs_++);
  const std::size_t metrics = plan_.metrics.size();
  const std::uint64_t in_block = run.seed % SweepPlan::block;
  if (plan_.seeds > 1 && run.seed == 0) summaries_.resize(summaries_.size() + metrics);

  for (std::size_t i = 0; i < metrics; ++i) {
    double value = row.numbers.at(i);
    if (plan_.metrics[i].scale == Scale::text && !std::isnan(value)) {
      value = number_for(row.texts.at(static_cast<std::size_t>(value)));
    }
    if (plan_.seeds == 1) {
      singles_.push_back(value);
      continue;
    }
    if (run.point == 0) {
      at_first_point_[i].resize(in_block);
      at_first_point_[i].push_back(value);
    }
    const Summary::Run sample{value, plan_.first_seed + run.seed};
    take_run(summaries_[run.point * metrics + i], sample, at_first_point_[i][in_block]);
    if (run.seed == in_block && !std::isnan(value)) at_this_point_[i].push_back(sample);
  }
  if (run.seed + 1 == std::min(plan_.seeds, SweepPlan::block)) close();
}

void SweepResult::close() {
  const std::size_t metrics = plan_.metrics.size();
  for (std::size_t i = 0; i < metrics && !summaries_.empty(); ++i) {
    take_order(summaries_[summaries_.size() - metrics + i], std::exchange(at_this_point_[i], {}),
               plan_.metrics[i].scale);
  }
}

std::uint64_t SweepResult::points() const {
  return (singles_.size() + summaries_.size()) / plan_.metrics.size();
}

std::uint64_t SweepResult::runs_at(std::uint64_t point) const {
  if (complete()) return plan_.seeds;
  const SweepPlan::Run next = plan_.run(runs_);
  const std::uint64_t before = next.seed / SweepPlan::block * SweepPlan::block;
  if (point == next.point) return next.seed;
  return point < next.point ? std::min(before + SweepPlan::block, plan_.seeds) : before;
}

Summary SweepResult::summary(std::uint64_t point, std::size_t metric) const {
  const std::size_t index = point * plan_.metrics.size() + metric;
  if (plan_.seeds > 1) return summaries_[index];

  Summary single;
  const Summary::Run run{singles_[index], plan_.first_seed};
  if (std::isnan(run.value)) return single;
  take_run(single, run, singles_[metric]);
  take_order(single, {run}, plan_.metrics[metric].scale);
  return single;
}

Estimate SweepResult::mean(const Summary& summary, std::size_t metric) const {
  const Scale scale = plan_.metrics[metric].scale;
  const double value = summary.values.mean();
  if (scale == Scale::text) return {};
  if (!plan_.noisy) return {value, value, value};
  // Ten rounds without a win do not show that there never is one.
  const bool counts_wins = summary.only_0_or_1 && plan_.metrics[metric].unit.empty();
  return scale == Scale::share || counts_wins ? summary.values.share() : summary.values.estimate();
}

Estimate SweepResult::change(const Summary& summary) const {
  const double value = summary.change.mean();
  return plan_.noisy ? summary.change.estimate() : Estimate{value, value, value};
}

std::vector<SweepResult::Effect> SweepResult::ranking(std::size_t metric) const {
  const auto count_at = [&](std::uint64_t point) { return summary(point, metric).values.count(); };
  std::vector<Effect> effects;
  std::uint64_t point = 1;
  for (std::size_t axis = 0; axis < plan_.axes.size(); ++axis) {
    const std::uint64_t end = point + plan_.axes[axis].size();
    if (end > points()) break;
    Effect effect{axis, point, 0, 0};
    for (; point < end; ++point) {
      const Estimate moved = change(summary(point, metric));
      // Making the event happen, or not happen, is the largest effect there is.
      const bool decides = (count_at(point) == 0) != (count_at(0) == 0);
      const double size = decides ? std::numeric_limits<double>::infinity() : std::abs(moved.value);
      effect.size = std::max(effect.size, size);
      effect.clear = std::max(effect.clear, decides ? size : size - half_width(moved));
    }
    effects.push_back(effect);
  }
  std::ranges::stable_sort(effects, std::greater(), [](const Effect& effect) {
    return std::pair(effect.clear, effect.size);
  });
  return effects;
}

}  // namespace reprise::study

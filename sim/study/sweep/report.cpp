#include "sim/study/sweep/report.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "sim/study/sweep/charts.hpp"
#include "sim/study/wording.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise::study {
namespace {

constexpr std::uint64_t most_table_rows = 2000;

std::string mean_text(const SweepResult& result, const Summary& summary, std::size_t metric) {
  if (result.plan().metrics[metric].scale != Scale::text || summary.values.count() == 0) {
    return number_text(summary.values.mean());
  }
  std::string text = or_none(result.text(summary.median.value));
  if (summary.commonest_share == 1) return text;
  return fmt::format("{} ({})", text, percent_text(summary.commonest_share));
}

// With the keys' columns filled in.
report::Table table_of_points(const SweepResult& result) {
  report::Table table;
  for (const SweepAxis& axis : result.plan().axes) table.columns.push_back(axis.key);
  table.rows.resize(std::min(result.points(), most_table_rows));
  for (std::uint64_t point = 0; point < table.rows.size(); ++point) {
    for (auto& choice : result.plan().choices(point)) {
      table.rows[point].push_back(std::move(choice.value));
    }
  }
  if (result.points() > most_table_rows) {
    table.caption = fmt::format("The first {} points; --csv and --json give all.", most_table_rows);
  }
  return table;
}

report::Table table_of_means(const SweepResult& result) {
  report::Table table = table_of_points(result);
  for (std::size_t i = 0; i < result.plan().metrics.size(); ++i) {
    const Quantity& metric = result.plan().metrics[i];
    table.columns.push_back(with_unit(metric.name, metric.unit));
    for (std::uint64_t point = 0; point < table.rows.size(); ++point) {
      table.rows[point].push_back(mean_text(result, result.summary(point, i), i));
    }
  }
  return table;
}

report::Table table_of_spreads(const SweepResult& result, std::size_t metric) {
  const Quantity& quantity = result.plan().metrics[metric];
  report::Table table = table_of_points(result);
  table.title = with_unit(quantity.name, quantity.unit);
  const bool is_text = quantity.scale == Scale::text;
  table.columns.insert(table.columns.end(), {"runs", is_text ? "commonest" : "mean"});
  if (!is_text) {
    table.columns.insert(table.columns.end(), {"95% interval", "change", "p5", "median", "p95",
                                               "seeds: least, median, greatest"});
  }
  for (std::uint64_t point = 0; point < table.rows.size(); ++point) {
    const Summary summary = result.summary(point, metric);
    const std::uint64_t count = summary.values.count();
    const std::uint64_t runs = result.runs_at(point);
    std::vector<std::string>& row = table.rows[point];
    row.push_back(count == runs ? std::to_string(runs) : fmt::format("{} of {}", count, runs));
    row.push_back(mean_text(result, summary, metric));
    if (is_text) continue;
    row.push_back(interval_text(result.mean(summary, metric)));
    row.push_back(point == 0 ? "" : change_text(result.change(summary)));
    for (const std::size_t i : {0, 2, 4}) row.push_back(number_text(summary.quantiles[i]));
    row.push_back(count == 0 ? "-"
                             : fmt::format("{}, {}, {}", summary.least.seed, summary.median.seed,
                                           summary.greatest.seed));
  }
  return table;
}

// The least and the greatest run of the whole sweep, and the median run of the median point.
report::Table table_of_replays(const SweepResult& result, std::size_t metric) {
  using Found = std::pair<Summary::Run, std::uint64_t>;
  Found least;
  Found greatest;
  std::vector<Found> medians;
  const std::uint64_t stride = result.points() / most_table_rows + 1;
  for (std::uint64_t point = 0; point < result.points(); ++point) {
    const Summary summary = result.summary(point, metric);
    if (summary.values.count() == 0) continue;
    if (!(summary.least.value >= least.first.value)) least = {summary.least, point};
    if (!(summary.greatest.value <= greatest.first.value)) greatest = {summary.greatest, point};
    if (point % stride == 0) medians.emplace_back(summary.median, point);
  }
  std::ranges::stable_sort(medians, {}, [](const Found& found) { return found.first.value; });

  report::Table table{.columns = {"run", "value", "to see it again"}};
  const auto add = [&](const char* label, const Found& found) {
    table.rows.push_back({label, number_text(found.first.value),
                          result.plan().command_for(found.second, found.first.seed)});
  };
  if (medians.empty()) return table;
  add("least", least);
  add("median", medians[(medians.size() - 1) / 2]);
  add("greatest", greatest);
  return table;
}

report::Table table_of_effects(const SweepResult& result, std::size_t metric) {
  const SweepPlan& plan = result.plan();
  const Quantity& quantity = plan.metrics[metric];
  report::Table table{.title = fmt::format("{}, now {}", with_unit(quantity.name, quantity.unit),
                                           mean_text(result, result.summary(0, metric), metric)),
                      .columns = {"rule", "today", "at", "change", "at", "change"}};
  std::size_t idle = 0;
  std::size_t unclear = 0;
  for (const SweepResult::Effect& effect : result.ranking(metric)) {
    if (effect.clear == 0) {
      ++(effect.size == 0 ? idle : unclear);
      continue;
    }
    const SweepAxis& axis = plan.axes[effect.axis];
    std::vector<std::string> row{axis.key, axis.today.empty() ? "-" : axis.today};
    for (std::uint64_t i = 0; i < axis.size(); i += std::max<std::uint64_t>(1, axis.size() - 1)) {
      const Summary summary = result.summary(effect.first_point + i, metric);
      row.push_back(axis.value(i));
      row.push_back(summary.values.count() == 0 ? "never happens"
                                                : change_text(result.change(summary)));
    }
    row.resize(table.columns.size());
    table.rows.push_back(std::move(row));
  }
  table.caption = fmt::format("{} had no effect.", counted(idle, "rule"));
  if (unclear > 0) {
    table.caption += fmt::format(
        " The effect of {} is within the noise; more --seeds would tell. "
        "One change in twenty stands out by chance.",
        counted(unclear, "rule"));
  }
  return table;
}

void add_metric(const SweepResult& result, std::size_t metric, report::Report& page) {
  const SweepPlan& plan = result.plan();
  const bool is_text = plan.metrics[metric].scale == Scale::text;
  if (!is_text) add_chart(result, metric, page);
  if (plan.sensitivity) {
    page.sections.emplace_back(table_of_effects(result, metric));
  } else if (plan.seeds > 1) {
    page.sections.emplace_back(table_of_spreads(result, metric));
    if (is_text || plan.metrics[metric].of_other_runs) return;
    page.sections.emplace_back(table_of_replays(result, metric));
  }
}

}  // namespace

report::Report report_of(const SweepResult& result) {
  const SweepPlan& plan = result.plan();
  report::Report page{
      .title = fmt::format("{}: {}", plan.sensitivity ? "Sensitivity" : "Sweep", plan.name),
      .subtitle =
          fmt::format("{}, {} each", counted(plan.points(), "point"), counted(plan.seeds, "seed"))};
  if (!result.complete()) page.sections.emplace_back(stopped_note(result.runs(), plan.runs()));
  if (result.points() == 0) return page;

  for (std::size_t metric = 0; metric < plan.metrics.size(); ++metric) {
    add_metric(result, metric, page);
  }
  if (!plan.sensitivity && plan.seeds == 1) page.sections.emplace_back(table_of_means(result));
  if (!plan.sensitivity && plan.seeds > 1 && plan.points() > 1) {
    page.sections.emplace_back(
        report::Note{"Changes are from the first point, on the same seeds, with 95% intervals."});
  }
  if (plan.noisy && plan.seeds == 1) {
    page.sections.emplace_back(report::Note{
        "This run depends on its seed; add --seeds 100 for intervals.", report::Tone::warning});
  }
  if (plan.bots) page.sections.emplace_back(bots_note());
  return page;
}

}  // namespace reprise::study

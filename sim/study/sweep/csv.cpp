#include "sim/text/csv.hpp"

#include <fmt/format.h>

#include "sim/study/sweep/report.hpp"
#include "sim/text/numbers.hpp"

namespace reprise::study {
namespace {

constexpr auto spread_columns = names("low", "high", "p5", "p25", "median", "p75", "p95", "count");

std::string number_cell(double number) { return std::isnan(number) ? "" : exact_text(number); }

bool has_spread(const SweepPlan& plan, std::size_t metric) {
  return plan.seeds > 1 && plan.metrics[metric].scale != Scale::text;
}

std::vector<std::string> csv_header(const SweepPlan& plan) {
  std::vector<std::string> cells;
  cells.reserve(plan.axes.size());
  for (const SweepAxis& axis : plan.axes) cells.push_back(csv_cell(axis.key));
  if (plan.sensitivity) cells = {"key", "value"};
  for (const Quantity& metric : plan.metrics) cells.push_back(csv_cell(metric.name));
  for (std::size_t i = 0; i < plan.metrics.size(); ++i) {
    if (!has_spread(plan, i)) continue;
    for (const std::string_view column : spread_columns) {
      cells.push_back(csv_cell(fmt::format("{}:{}", plan.metrics[i].name, column)));
    }
  }
  return cells;
}

std::vector<std::string> csv_row(const SweepResult& result, std::uint64_t point) {
  const SweepPlan& plan = result.plan();
  std::vector<std::string> cells;
  for (const auto& [axis, value] : plan.choices(point)) {
    if (plan.sensitivity) cells.push_back(csv_cell(plan.axes[axis].key));
    cells.push_back(parse_number(value) ? value : csv_cell(value));
  }
  if (plan.sensitivity) cells.resize(2);

  std::vector<std::string> spreads;
  for (std::size_t i = 0; i < plan.metrics.size(); ++i) {
    const Summary summary = result.summary(point, i);
    const Estimate mean = result.mean(summary, i);
    const bool is_text = plan.metrics[i].scale == Scale::text && summary.values.count() > 0;
    cells.push_back(is_text ? csv_cell(result.text(summary.median.value))
                            : number_cell(mean.value));
    if (!has_spread(plan, i)) continue;
    spreads.insert(spreads.end(), {number_cell(mean.low), number_cell(mean.high)});
    for (const double value : summary.quantiles) spreads.push_back(number_cell(value));
    spreads.push_back(std::to_string(summary.values.count()));
  }
  cells.insert(cells.end(), spreads.begin(), spreads.end());
  return cells;
}

}  // namespace

void write_csv(const SweepResult& result, AtomicFile& file) {
  file.write(fmt::format("{}\n", fmt::join(csv_header(result.plan()), ",")));
  for (std::uint64_t point = 0; point < result.points(); ++point) {
    file.write(fmt::format("{}\n", fmt::join(csv_row(result, point), ",")));
  }
}

}  // namespace reprise::study

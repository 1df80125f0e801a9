#include "sim/study/sweep/charts.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "sim/study/wording.hpp"
#include "sim/text/numbers.hpp"

namespace reprise::study {
namespace {

// Larger grids are thinned evenly.
constexpr std::uint64_t most_curves = 8;
constexpr std::uint64_t most_curve_points = 1000;
constexpr std::uint64_t most_cells_across = 100;
constexpr std::uint64_t most_bars = 40;

std::uint64_t stride_for(std::uint64_t count, std::uint64_t most) { return (count - 1) / most + 1; }

Estimate mean_at(const SweepResult& result, std::uint64_t point, std::size_t metric) {
  return point < result.points() ? result.mean(result.summary(point, metric), metric) : Estimate{};
}

report::Axis axis_of(const Quantity& metric) {
  return {metric.name, metric.scale == Scale::share ? "%" : metric.unit};
}

// The point's values, but for those on one axis.
std::string label_of(const SweepPlan& plan, std::uint64_t point, std::size_t left_out) {
  std::string label;
  for (const auto& [axis, value] : plan.choices(point)) {
    if (axis == left_out) continue;
    label += fmt::format("{}{} = {}", label.empty() ? "" : ", ", plan.axes[axis].key, value);
  }
  return label;
}

std::uint64_t points_per_step(const SweepPlan& plan, std::size_t axis) {
  std::uint64_t points = 1;
  for (std::size_t i = axis + 1; i < plan.axes.size(); ++i) points *= plan.axes[i].size();
  return points;
}

report::Curves curves_along(const SweepResult& result, std::size_t metric, std::size_t along) {
  const SweepPlan& plan = result.plan();
  const SweepAxis& axis = plan.axes[along];
  report::Curves chart{.title = plan.metrics[metric].name,
                       .x = {axis.key, axis.unit},
                       .y = axis_of(plan.metrics[metric])};
  if (const auto today = parse_number(axis.today)) chart.x_guides.push_back({*today, "today"});
  const std::uint64_t step = points_per_step(plan, along);
  const std::uint64_t curves = plan.points() / axis.size();
  if (curves > most_curves) chart.caption = "Some of the curves; --csv gives all.";
  for (std::uint64_t curve = 0; curve < curves; curve += stride_for(curves, most_curves)) {
    const std::uint64_t first = curve / step * step * axis.size() + curve % step;
    report::Series series{.name = curves > 1 ? label_of(plan, first, along) : chart.title};
    if (axis.size() <= most_bars) series.style = report::Series::Style::line_and_points;
    for (std::uint64_t i = 0; i < axis.size(); i += stride_for(axis.size(), most_curve_points)) {
      series.points.push_back(
          {*parse_number(axis.value(i)), mean_at(result, first + i * step, metric)});
    }
    std::ranges::stable_sort(series.points, {}, &report::Series::Point::x);
    chart.series.push_back(std::move(series));
  }
  return chart;
}

report::HeatMap heat_map_of(const SweepResult& result, std::size_t metric) {
  const SweepAxis& across = result.plan().axes[0];
  const SweepAxis& up = result.plan().axes[1];
  report::HeatMap chart{.title = result.plan().metrics[metric].name,
                        .x = {across.key, across.unit},
                        .y = {up.key, up.unit},
                        .value = axis_of(result.plan().metrics[metric])};
  for (std::uint64_t y = 0; y < up.size(); y += stride_for(up.size(), most_cells_across)) {
    chart.rows.push_back(up.value(y));
    std::vector<Estimate>& row = chart.cells.emplace_back();
    for (std::uint64_t x = 0; x < across.size();
         x += stride_for(across.size(), most_cells_across)) {
      if (y == 0) chart.columns.push_back(across.value(x));
      row.push_back(mean_at(result, x * up.size() + y, metric));
    }
  }
  return chart;
}

report::Bars bars_of_points(const SweepResult& result, std::size_t metric) {
  const SweepPlan& plan = result.plan();
  report::Bars chart{.title = plan.metrics[metric].name, .value = axis_of(plan.metrics[metric])};
  for (std::uint64_t point = 0; point < std::min(result.points(), most_bars); ++point) {
    chart.bars.push_back({label_of(plan, point, plan.axes.size()), mean_at(result, point, metric)});
  }
  return chart;
}

report::Bars bars_of_effects(const SweepResult& result, std::size_t metric) {
  const SweepPlan& plan = result.plan();
  report::Bars chart{.title = "Change in " + plan.metrics[metric].name,
                     .value = axis_of(plan.metrics[metric])};
  for (const SweepResult::Effect& effect : result.ranking(metric)) {
    if (effect.size == 0 || chart.bars.size() >= most_bars) break;
    const SweepAxis& axis = plan.axes[effect.axis];
    for (std::uint64_t i = 0; i < axis.size(); i += std::max<std::uint64_t>(1, axis.size() - 1)) {
      const bool is_lower =
          axis.size() == 1 ? parse_number(axis.value(i)) < parse_number(axis.today) : i == 0;
      chart.bars.push_back({axis.key, result.change(result.summary(effect.first_point + i, metric)),
                            is_lower ? "lower" : "higher"});
    }
  }
  return chart;
}

// The longest one that holds only numbers.
std::optional<std::size_t> axis_for_curves(const SweepPlan& plan) {
  const auto is_number = [](const std::string& text) { return parse_number(text).has_value(); };
  std::optional<std::size_t> best;
  for (std::size_t i = 0; i < plan.axes.size(); ++i) {
    if (!std::ranges::all_of(plan.axes[i].listed, is_number)) continue;
    if (plan.axes[i].size() > (best ? plan.axes[*best].size() : 1)) best = i;
  }
  return best;
}

}  // namespace

void add_chart(const SweepResult& result, std::size_t metric, report::Report& page) {
  const SweepPlan& plan = result.plan();
  if (plan.sensitivity) {
    page.sections.emplace_back(bars_of_effects(result, metric));
    return;
  }
  if (plan.axes.size() == 2) page.sections.emplace_back(heat_map_of(result, metric));
  if (const auto along = axis_for_curves(plan)) {
    page.sections.emplace_back(curves_along(result, metric, *along));
  } else if (plan.points() > 1) {
    page.sections.emplace_back(bars_of_points(result, metric));
  }
}

}  // namespace reprise::study

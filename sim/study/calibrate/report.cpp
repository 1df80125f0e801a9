#include <map>

#include <fmt/core.h>

#include "sim/study/calibrate/calibrate.hpp"
#include "sim/study/wording.hpp"
#include "sim/text/words.hpp"

namespace reprise::study {
namespace {

constexpr auto column_units =
    names("studs", "studs", "studs", "studs/s", "studs/s", "studs/s", "degrees", "health", "");

// More than a recording's noise would leave.
constexpr double poor_fit = 0.1;

std::string_view unit_of(Column column) { return column_units[static_cast<std::size_t>(column)]; }

report::Table table_of_misfits(const Calibration& calibration) {
  report::Table table{.title = "The error left",
                      .columns = {"column", "samples", "rms before", "rms now", "worst", "at (s)"}};
  for (const Misfit& misfit : calibration.misfits) {
    table.rows.push_back({with_unit(name_of(misfit.column), unit_of(misfit.column)),
                          std::to_string(misfit.samples), number_text(misfit.rms_before),
                          number_text(misfit.rms), number_text(misfit.worst),
                          number_text(misfit.worst_time)});
  }
  if (calibration.delay) {
    table.caption =
        fmt::format("The trace's clock is {} s behind the run's.", number_text(*calibration.delay));
  }
  return table;
}

void add_warnings(const Calibration& calibration, report::Report& page) {
  const auto warn = [&](std::string text) {
    page.sections.emplace_back(report::Note{std::move(text), report::Tone::warning});
  };
  for (std::size_t i = 0; i < calibration.knobs.size(); ++i) {
    const Knob& knob = calibration.knobs[i];
    if (std::isnan(calibration.intervals[i].low)) {
      warn(
          fmt::format("This trace does not settle {}: near that value it has no effect of its own. "
                      "Record a move that depends on it.",
                      knob.key));
    } else if (calibration.best[i] == knob.bounds.low || calibration.best[i] == knob.bounds.high) {
      warn(fmt::format("{} is at its bound; try a wider range.", knob.key));
    }
  }
  if (calibration.unexplained > poor_fit) {
    warn(fmt::format(
        "The fit is poor: the error is {} of how much the trace varies. Check that the "
        "run starts at the same place and has the same inputs{}.",
        percent_text(calibration.unexplained), calibration.delay ? "" : ", or add --align"));
  }
}

void add_fit_charts(const Calibration& calibration, report::Report& page) {
  constexpr std::size_t most_charts = 12;
  constexpr std::size_t most_samples = 20'000;
  std::map<std::pair<std::size_t, Column>, report::Curves> charts;
  const std::vector<Sample>& samples = calibration.trace.samples;
  for (std::size_t i = 0; i < std::min(samples.size(), most_samples); ++i) {
    const Sample& sample = samples[i];
    if (charts.size() == most_charts && !charts.contains({sample.entity, sample.column})) continue;
    report::Curves& chart = charts[{sample.entity, sample.column}];
    if (chart.series.empty()) {
      const std::string name(name_of(sample.column));
      chart = {.title = calibration.trace.entities[sample.entity] + " " + name,
               .x = {"time", "s"},
               .y = {name, std::string(unit_of(sample.column))},
               .series = {{"recorded", {}, report::Series::Style::points}, {"before"}, {"fitted"}}};
    }
    chart.series[0].points.push_back({sample.time, {sample.value}});
    chart.series[1].points.push_back({sample.time, {calibration.before[i]}});
    chart.series[2].points.push_back({sample.time, {calibration.after[i]}});
  }
  for (auto& [key, chart] : charts) page.sections.emplace_back(std::move(chart));
}

}  // namespace

report::Report report_of(const Calibration& calibration) {
  report::Report page{
      .title = calibration.interrupted ? "Calibration was stopped; this is the best so far"
                                       : "Calibrated",
      .subtitle = fmt::format("{}, {}", counted(calibration.trace.samples.size(), "sample"),
                              counted(calibration.runs, "run"))};
  report::Table knobs = table_of_knobs(calibration.knobs, calibration.best);
  knobs.columns.emplace_back("95% interval");
  for (std::size_t i = 0; i < knobs.rows.size(); ++i) {
    knobs.rows[i].push_back(interval_text(calibration.intervals[i]));
  }
  page.sections.emplace_back(std::move(knobs));
  page.sections.emplace_back(table_of_misfits(calibration));
  add_warnings(calibration, page);
  add_fit_charts(calibration, page);
  return page;
}

}  // namespace reprise::study

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "sim/study/tune/tune.hpp"
#include "sim/study/wording.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise::study {
namespace {

std::string outcome_text(const Outcome& outcome) {
  if (!std::isnan(outcome.holds.value)) return "holds in " + share_text(outcome.holds);
  if (outcome.text) return or_none(*outcome.text);
  if (std::isnan(outcome.value.value)) return "never happens";
  if (outcome.is_flag) return outcome.value.value > 0 ? "true" : "false";
  if (!(half_width(outcome.value) > 0)) return number_text(outcome.value.value);
  return fmt::format("{} ({})", number_text(outcome.value.value), interval_text(outcome.value));
}

std::string target_text(const Outcome& outcome) {
  return outcome.run.empty() ? outcome.claim.text : outcome.run + ": " + outcome.claim.text;
}

report::Table table_of_targets(const Tuning& tuning) {
  report::Table table{.columns = {"target", "at the start", "now", "verdict"}};
  for (std::size_t i = 0; i < tuning.outcomes.size(); ++i) {
    const Outcome& outcome = tuning.outcomes[i];
    std::string verdict = outcome.met ? "met" : "fails";
    if (outcome.shortfall > 0) verdict += " by " + number_text(outcome.shortfall);
    table.rows.push_back(
        {target_text(outcome), outcome_text(tuning.at_start[i]), outcome_text(outcome), verdict});
    table.tones.push_back(outcome.met ? report::Tone::good : report::Tone::bad);
  }
  if (tuning.search_seeds > 0) {
    table.caption = fmt::format("Means, with 95% intervals. Each point had {}",
                                counted(tuning.search_seeds, "seed"));
    table.caption += tuning.fresh_seeds == 0
                         ? "."
                         : fmt::format("; \"now\" is from {} fresh ones.", tuning.fresh_seeds);
  }
  return table;
}

// Of the targets that fail.
std::string what_the_attempts_show(const Tuning& tuning) {
  std::string text;
  for (std::size_t i = 0; i < tuning.outcomes.size(); ++i) {
    const Outcome& outcome = tuning.outcomes[i];
    if (outcome.met || outcome.text || tuning.attempts.empty()) continue;
    std::size_t absent = 0;
    std::set<double> values;
    for (const Tuning::Attempt& attempt : tuning.attempts) {
      const double value = attempt.values[i].value;
      absent += std::isnan(value) ? 1 : 0;
      if (!std::isnan(value)) values.insert(value);
    }
    if (absent > 0) {
      text += fmt::format(" {} had no value at {} of the {} tried, as its event did not happen.",
                          outcome.metric.name, absent, counted(tuning.attempts.size(), "point"));
    } else if (values.size() == 1) {
      text += fmt::format(
          " {} was the same at every point; `reprise sweep --sensitivity` shows "
          "which keys move it.",
          outcome.metric.name);
    }
  }
  return text;
}

report::Note advice_on(const Tuning& tuning) {
  std::string text(
      tuning.fresh_seeds > 0
          ? "These values met the targets in the search, but not on fresh seeds; use more --seeds "
            "or a wider tolerance."
          : "No values within the bounds were found to meet every target. These came nearest.");
  for (std::size_t i = 0; i < tuning.knobs.size(); ++i) {
    const Knob& knob = tuning.knobs[i];
    if (tuning.best[i] != knob.bounds.low && tuning.best[i] != knob.bounds.high) continue;
    text += fmt::format(" {} is at its bound; try a wider range.", knob.key);
  }
  text += what_the_attempts_show(tuning);
  const auto is_exact = [](const Outcome& outcome) {
    return outcome.shortfall > 0 && outcome.claim.op == Operator::equal && !outcome.claim.tolerance;
  };
  if (std::ranges::any_of(tuning.outcomes, is_exact)) {
    text += " A measured number is seldom met exactly; give it a tolerance with +-.";
  }
  return {text, report::Tone::bad};
}

// Along the first knob that changed.
report::Curves chart_of_attempts(const Tuning& tuning, std::size_t target) {
  std::size_t along = 0;
  while (along + 1 < tuning.knobs.size() && tuning.best[along] == tuning.knobs[along].today)
    ++along;
  const Knob& knob = tuning.knobs[along];
  const Outcome& outcome = tuning.outcomes[target];
  report::Curves chart{.title = target_text(outcome),
                       .caption = "Every point that the search tried.",
                       .x = {knob.key, knob.unit},
                       .y = {outcome.metric.name, outcome.metric.unit},
                       .series = {{"tried", {}, report::Series::Style::points}},
                       .x_guides = {{tuning.best[along], tuning.met ? "found" : "nearest"}}};
  if (knob.today) chart.x_guides.push_back({*knob.today, "today"});
  if (const auto expected = parse_number(outcome.claim.value)) {
    chart.y_guides.push_back({*expected, "target"});
  }
  for (const Tuning::Attempt& attempt : tuning.attempts) {
    chart.series[0].points.push_back({attempt.point[along], attempt.values[target]});
  }
  return chart;
}

}  // namespace

report::Report report_of(const Tuning& tuning) {
  report::Report page{.title = tuning.met ? "Tuned: every target is met" : "Tuning found no answer",
                      .subtitle = counted(tuning.runs, "run")};
  if (tuning.interrupted) {
    page.title = "Tuning was stopped; this is the best so far";
  } else if (!tuning.met) {
    page.sections.emplace_back(advice_on(tuning));
  }
  if (tuning.outcomes.empty()) return page;

  page.sections.emplace_back(table_of_knobs(tuning.knobs, tuning.best));
  page.sections.emplace_back(table_of_targets(tuning));
  for (std::size_t i = 0; i < tuning.outcomes.size(); ++i) {
    if (!tuning.outcomes[i].text) page.sections.emplace_back(chart_of_attempts(tuning, i));
  }
  for (const std::string& claim : tuning.broken) {
    page.sections.emplace_back(
        report::Note{"This no longer holds: " + claim, report::Tone::warning});
  }
  if (tuning.bots) page.sections.emplace_back(bots_note());
  return page;
}

}  // namespace reprise::study

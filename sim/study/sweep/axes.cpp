#include "sim/study/sweep/axes.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "sim/study/limits.hpp"
#include "sim/text/numbers.hpp"

namespace reprise::study {
namespace {

constexpr std::string_view axis_form = "KEY=FROM:TO:STEP or KEY=A,B,C";

void read_steps(const Knob& knob, std::span<const std::string_view> pieces, double default_steps,
                SweepAxis& axis) {
  if (pieces.size() > 3) fail(knob.place, fmt::format("too many colons; write {}", axis_form));
  axis.from = read_knob_value(knob, pieces[0]);
  const double span = read_knob_value(knob, pieces[1]) - axis.from;
  double step = std::abs(span) / default_steps;
  if (knob.whole || step == 0) step = std::max(1.0, std::floor(step));
  if (pieces.size() == 3) step = read_knob_value(knob, pieces[2]);
  if (step == 0 || (step < 0 && span > 0)) {
    fail(knob.place, "with this step the end is never reached; use a step above 0");
  }

  // 0.3 / 0.1 is a hair under 3 in binary.
  const double steps = std::floor(std::abs(span / step) * (1 + 1e-12) + 1e-9) + 1;
  if (!(steps <= limits::sweep_points)) {
    fail(knob.place, fmt::format("these are {} values, and a sweep has at most {} points; take a "
                                 "larger step, or search with `reprise tune`",
                                 steps, limits::sweep_points));
  }
  axis.step = span < 0 ? -std::abs(step) : step;
  axis.steps = static_cast<std::uint64_t>(steps);
}

bool is_worth_nudging(std::string_view key, const Setup& setup, bool every_ability) {
  if (key == "physics.tick_rate" || key == "spawn.offset" || key.ends_with(".price")) return false;
  if (!key.starts_with("abilities.")) return true;
  const auto is_its_rule = [&](std::string_view ability) {
    return key.starts_with(fmt::format("abilities.{}.", ability));
  };
  if (every_ability) {
    return std::ranges::any_of(setup.rules.abilities, [&](const AbilityClass& ability) {
      return !ability.terms.admins_only && is_its_rule(ability.name);
    });
  }
  return std::ranges::any_of(
      setup.players, [&](const PlayerSetup& player) { return is_its_rule(player.ability); });
}

}  // namespace

std::vector<SweepAxis> read_axes(std::span<const Typed> varies, const Scenario& scenario,
                                 bool ends_only) {
  std::vector<Knob> knobs;
  std::vector<SweepAxis> axes;
  for (const Typed& vary : varies) {
    const auto [knob, values] = split_knob(vary, scenario, axis_form);
    SweepAxis axis{knob.key, knob.unit, knob.today ? exact_text(*knob.today) : ""};
    const auto listed = split_outside_brackets(values, ',');
    const auto pieces = split_outside_brackets(values, ':');
    if (pieces.size() > 1) {
      read_steps(knob, pieces, ends_only ? 1 : 10, axis);
    } else if (std::ranges::count(listed, "") > 0) {
      fail(vary.place, fmt::format("one of the values is empty; write {}", axis_form));
    } else if (values.contains("..") && knob.today) {
      fail(vary.place, fmt::format("a range has colons; write {}", axis_form));
    } else {
      axis.listed.assign(listed.begin(), listed.end());
    }
    knobs.push_back(knob);
    axes.push_back(std::move(axis));
  }
  check_distinct(knobs);
  return axes;
}

std::vector<SweepAxis> nudged_rules(const Setup& setup, bool every_ability) {
  std::vector<SweepAxis> axes;
  for (const Rule& rule : list_rules(setup.rules)) {
    const bool whole = rule.type == RuleType::whole_number;
    if (!whole && rule.type != RuleType::number) continue;
    if (!is_worth_nudging(rule.key, setup, every_ability)) continue;

    const double today = std::get<double>(rule.get());
    double nudge = std::abs(today) / 10;
    if (whole) nudge = std::max(1.0, std::round(nudge));
    if (nudge == 0) nudge = rule.info.unit == "s" ? 0.1 : 1;
    SweepAxis axis{rule.key, std::string(rule.info.unit), exact_text(today)};
    for (const double value : {today - nudge, today + nudge}) {
      const double inside = std::clamp(value, rule.info.range.low, rule.info.range.high);
      if (inside != today) axis.listed.push_back(exact_text(tidy_decimal(inside)));
    }
    if (!axis.listed.empty()) axes.push_back(std::move(axis));
  }
  return axes;
}

}  // namespace reprise::study

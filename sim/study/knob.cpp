#include "sim/study/knob.hpp"

#include <fmt/core.h>

#include "sim/study/limits.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise::study {
namespace {

const Rule* rule_if_known(const RuleList& rules, std::string_view key) {
  try {
    return &find_rule(rules, key, {});
  } catch (const InputError&) {
    return nullptr;  // Whether it is a value of the scenario is for RunFile::resolve to say.
  }
}

void describe(Knob& knob, const Rule& rule) {
  knob.unit = rule.info.unit;
  knob.whole = rule.type == RuleType::whole_number;
  const Value value = rule.get();
  if (const auto* number = std::get_if<double>(&value)) knob.today = *number;
}

void describe_player_value(Knob& knob, const Setup& setup) {
  const auto split = split_player(setup, knob.key);
  if (!split) return;
  const RuleList values = list_rules(setup.players[split->first]);
  if (const Rule* value = rule_if_known(values, split->second)) describe(knob, *value);
}

}  // namespace

std::pair<Knob, std::string> split_knob(const Typed& vary, const Scenario& scenario,
                                        std::string_view form) {
  const std::size_t equals = vary.text.find('=');
  Knob knob{.key = std::string(trim(vary.text.substr(0, equals))), .place = vary.place};
  if (equals == std::string::npos || knob.key.empty() || trim(vary.text).ends_with('=')) {
    fail(vary.place, fmt::format("this needs a key and its values; write {}", form));
  }
  if (same_name(knob.key, "seed")) fail(vary.place, "the seed is not varied; use --seeds N");

  const RuleList rules = list_rules(scenario.setup.rules);
  if (const Rule* rule = rule_if_known(rules, knob.key)) {
    knob.rule = rule->key;
    describe(knob, *rule);
  } else {
    describe_player_value(knob, scenario.setup);
  }
  return {knob, std::string(trim(vary.text.substr(equals + 1)))};
}

double read_knob_value(const Knob& knob, std::string_view text) {
  constexpr Range any{-1e18, 1e18};
  return knob.whole ? read_whole_number(text, knob.place, printable(knob.key), any)
                    : read_number(text, knob.place, printable(knob.key), any, knob.unit);
}

std::vector<Knob> read_knobs(std::span<const Typed> varies, const Scenario& scenario) {
  std::vector<Knob> knobs;
  for (const Typed& vary : varies) {
    if (knobs.size() == limits::knobs) {
      fail(vary.place, fmt::format("a search varies at most {} keys; `sweep --sensitivity` shows "
                                   "which ones matter",
                                   limits::knobs));
    }
    auto [knob, values] = split_knob(vary, scenario, "KEY=LOW:HIGH");
    const auto ends = split_outside_brackets(values, ':');
    if (ends.size() != 2) fail(vary.place, "a search takes two bounds; write KEY=LOW:HIGH");
    knob.bounds.low = read_knob_value(knob, ends[0]);
    knob.bounds.high = read_knob_value(knob, ends[1]);
    if (knob.bounds.low >= knob.bounds.high) {
      fail(vary.place,
           "the first bound must be below the second; write KEY=LOW:HIGH, or fix the "
           "value with --set");
    }
    knobs.push_back(std::move(knob));
  }
  check_distinct(knobs);
  return knobs;
}

void check_distinct(std::span<const Knob> knobs) {
  for (std::size_t i = 0; i < knobs.size(); ++i) {
    for (const Knob& earlier : knobs.first(i)) {
      if (same_name(earlier.key, knobs[i].key) ||
          (!earlier.rule.empty() && earlier.rule == knobs[i].rule)) {
        fail(knobs[i].place, fmt::format("{} is varied twice; keep one", in_quotes(knobs[i].key)));
      }
    }
  }
}

std::vector<std::string_view> split_outside_brackets(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  std::size_t begin = 0;
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '[' || text[i] == '{') ++depth;
    if (text[i] == ']' || text[i] == '}') --depth;
    if (text[i] != separator || depth != 0) continue;
    pieces.push_back(trim(text.substr(begin, i - begin)));
    begin = i + 1;
  }
  pieces.push_back(trim(text.substr(begin)));
  return pieces;
}

Overrides at_point(Overrides overrides, std::span<const Knob> knobs,
                   std::span<const double> point) {
  for (std::size_t i = 0; i < knobs.size(); ++i) {
    overrides.assignments.push_back(assignment_of(knobs[i].key, point[i], knobs[i].place));
  }
  return overrides;
}

std::vector<Setting> rules_at(std::span<const Knob> knobs, std::span<const double> point) {
  std::vector<Setting> settings;
  for (std::size_t i = 0; i < knobs.size(); ++i) {
    if (!knobs[i].rule.empty()) settings.push_back({knobs[i].rule, point[i]});
  }
  return settings;
}

report::Table table_of_knobs(std::span<const Knob> knobs, std::span<const double> point) {
  report::Table table{.columns = {"key", "bounds", "today", "best"}};
  for (std::size_t i = 0; i < knobs.size(); ++i) {
    const Knob& knob = knobs[i];
    table.rows.push_back({knob.key, fmt::format("{} to {}", knob.bounds.low, knob.bounds.high),
                          knob.today ? exact_text(*knob.today) : "-", exact_text(point[i])});
  }
  return table;
}

double tidy_decimal(double number) { return *parse_number(fmt::format("{:.13g}", number)); }

}  // namespace reprise::study

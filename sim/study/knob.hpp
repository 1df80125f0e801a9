// What --vary names: a rule, or a value of the scenario.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/report/report.hpp"
#include "sim/scenario/scenario.hpp"

namespace reprise::study {

// An option's value, and the place that names it in an error.
struct Typed {
  std::string text;
  Place place;
};

struct Knob {
  std::string key;   // As typed.
  std::string rule;  // Its true key, if it is a rule.
  std::string unit;
  bool whole = false;
  std::optional<double> today;
  Range bounds;
  Place place;
};

// A value for each knob.
using Point = std::vector<double>;

// Gives the knob before "=", still without bounds, and the text after it. `form` is for the error.
std::pair<Knob, std::string> split_knob(const Typed& vary, const Scenario& scenario,
                                        std::string_view form);

// Reads "KEY=LOW:HIGH" for each.
std::vector<Knob> read_knobs(std::span<const Typed> varies, const Scenario& scenario);

// Fails if two stand for the same key.
void check_distinct(std::span<const Knob> knobs);

// A number for the knob, which may be typed with its unit.
double read_knob_value(const Knob& knob, std::string_view text);

std::vector<std::string_view> split_outside_brackets(std::string_view text, char separator);

// The overrides, and then the point's values.
Overrides at_point(Overrides overrides, std::span<const Knob> knobs, std::span<const double> point);

// The point's values for those knobs that are rules.
std::vector<Setting> rules_at(std::span<const Knob> knobs, std::span<const double> point);

// Each knob's bounds, today's value and the point's.
report::Table table_of_knobs(std::span<const Knob> knobs, std::span<const double> point);

// Without the noise that binary arithmetic leaves in decimal numbers: 0.1 * 3 gives 0.3.
double tidy_decimal(double number);

}  // namespace reprise::study

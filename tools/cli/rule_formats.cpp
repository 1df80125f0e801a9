#include "tools/cli/rule_formats.hpp"

#include <algorithm>
#include <utility>

#include "sim/scenario/keys.hpp"
#include "sim/scenario/writing.hpp"
#include "sim/text/numbers.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

std::string span_text(Range range) {
  return fmt::format("{} to {}", short_text(range.low), short_text(range.high));
}

std::vector<std::string> describe_rule(const Rule& rule) {
  const RuleInfo& info = rule.info;
  std::string range = span_text(info.range);
  if (rule.type == RuleType::choice) range = fmt::format("{}", fmt::join(rule.choices, ", "));
  if (rule.type == RuleType::flag) range = "true, false";
  std::string source(name_of(info.source));
  if (info.plausible) source += fmt::format(" ({})", span_text(*info.plausible));
  return {rule.key, exact_text(rule.get()),   std::string(info.unit), range,
          source,   std::string(info.meaning)};
}

void print_descriptions(std::span<const Rule> chosen, RuleFormat format) {
  std::vector<std::vector<std::string>> rows{
      {"Rule", "Value", "Unit", "Range", "Source (plausible)", "Meaning"}};
  if (format == RuleFormat::markdown) rows.emplace_back(rows[0].size(), "---");
  for (const Rule& rule : chosen) rows.push_back(describe_rule(rule));
  if (format == RuleFormat::table) {
    // Choices are long, and would widen every row.
    for (std::size_t i = 0; i < chosen.size(); ++i) {
      std::vector<std::string>& row = rows[i + 1];
      if (chosen[i].type == RuleType::choice)
        row[5] += fmt::format(" ({})", std::exchange(row[3], ""));
    }
    return print_table(rows);
  }
  for (const std::vector<std::string>& row : rows) cli::print("| {} |\n", fmt::join(row, " | "));
}

// With each ability's `extends` before its first rule.
std::vector<Setting> values_of(const Rules& rules, std::span<const Rule> chosen) {
  std::vector<Setting> values;
  std::string_view current;
  for (const Rule& rule : chosen) {
    const auto [group, rest] = split_key(rule.key);
    const std::string_view name = split_key(rest).first;
    if (group == "abilities" && std::exchange(current, name) != name) {
      const std::string& parent = find_class(rules.abilities, name)->extends;
      if (!parent.empty()) values.push_back({fmt::format("abilities.{}.extends", name), parent});
    }
    values.push_back({rule.key, rule.get()});
  }
  return values;
}

Json nested_json(std::span<const Setting> values) {
  Json tree = Json::object();
  for (const auto& [key, value] : values) {
    Json* branch = &tree;
    for (std::string_view rest = key; !rest.empty(); rest = split_key(rest).second) {
      branch = &(*branch)[std::string(split_key(rest).first)];
    }
    *branch = json_of(value);
  }
  return tree;
}

}  // namespace

void print_rules(const Rules& rules, std::span<const Rule> chosen, RuleFormat format) {
  if (format == RuleFormat::table || format == RuleFormat::markdown)
    return print_descriptions(chosen, format);
  const std::vector<Setting> values = values_of(rules, chosen);
  if (format == RuleFormat::json) return print_json(nested_json(values));
  if (format == RuleFormat::yaml) return write_out(settings_yaml(values));
  write_out("-- Written by `reprise rules`, which also says which of these numbers are assumed.\n");
  write_out("return {\n" + settings_luau(values) + "}\n");
}

Json rules_json(std::span<const Rule> chosen) {
  Json list = Json::array();
  for (const Rule& rule : chosen) {
    const RuleInfo& info = rule.info;
    Json json{{"key", rule.key},
              {"value", json_of(rule.get())},
              {"unit", info.unit},
              {"source", name_of(info.source)},
              {"meaning", info.meaning}};
    if (rule.type == RuleType::choice) {
      json["choices"] = std::vector<std::string>(rule.choices.begin(), rule.choices.end());
    } else if (rule.type != RuleType::flag) {
      json["range"] = {json_of(info.range.low), json_of(info.range.high)};
    }
    if (info.plausible)
      json["plausible"] = {json_of(info.plausible->low), json_of(info.plausible->high)};
    list.push_back(std::move(json));
  }
  return {{"rules", std::move(list)}};
}

}  // namespace reprise::cli

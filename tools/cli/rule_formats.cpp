#include "tools/cli/rule_formats.hpp"

#include <algorithm>
#include <utility>

#include "sim/scenario/keys.hpp"
#include "sim/scenario/luau/game_script.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/yaml.hpp"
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

// Quotes what Luau would not take as a name.
std::string luau_key(std::string_view name) {
  constexpr auto reserved =
      names("and", "break", "do", "else", "elseif", "end", "false", "for", "function", "if", "in",
            "local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while");
  const bool plain =
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string_view::npos &&
      std::ranges::find(reserved, name) == reserved.end();
  return plain ? std::string(name) : fmt::format("[\"{}\"]", name);
}

std::string yaml_value(const Value& value) {
  const auto* text = std::get_if<std::string>(&value);
  const auto* number = std::get_if<double>(&value);
  // YAML 1.1 takes 1e+17 for text.
  if (number != nullptr && *number == std::floor(*number)) return fmt::format("{:.0f}", *number);
  return text != nullptr ? yaml_text(*text) : exact_text(value);
}

// Prints the values whose keys begin with the same `skip` letters, a group at a time.
void print_nested(std::span<const Setting> values, std::size_t skip, std::size_t depth,
                  bool as_luau) {
  const std::string indent = as_luau ? std::string(depth + 1, '\t') : std::string(2 * depth, ' ');
  while (!values.empty()) {
    const auto [name, rest] = split_key(std::string_view(values[0].name).substr(skip));
    const std::string lead =
        as_luau ? indent + luau_key(name) + " =" : indent + yaml_text(name) + ":";
    std::size_t count = 1;
    if (rest.empty()) {
      print("{} {}\n", lead,
            as_luau ? luau::literal_text(values[0].value) + "," : yaml_value(values[0].value));
    } else {
      const std::string group = values[0].name.substr(0, skip + name.size() + 1);
      while (count < values.size() && values[count].name.starts_with(group)) ++count;
      print("{}{}\n", lead, as_luau ? " {" : "");
      print_nested(values.first(count), group.size(), depth + 1, as_luau);
      if (as_luau) print("{}}},\n", indent);
    }
    values = values.subspan(count);
  }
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
  if (format == RuleFormat::yaml) return print_nested(values, 0, 0, false);
  write_out(
      "-- Written by `reprise rules`, which also says which of these numbers are assumed.\nreturn "
      "{\n");
  print_nested(values, 0, 0, true);
  write_out("}\n");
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

#include "sim/scenario/writing.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "sim/scenario/keys.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/yaml.hpp"

namespace reprise {
namespace {

enum class Language { yaml, luau };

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

// Takes out those whose keys begin with `name`, and gives them under the rest of their keys.
std::vector<Setting> take_group(std::vector<Setting>& settings, std::string_view name) {
  std::vector<Setting> group;
  std::erase_if(settings, [&](const Setting& setting) {
    const auto [head, rest] = split_key(setting.name);
    if (head == name) group.push_back({std::string(rest), setting.value});
    return head == name;
  });
  return group;
}

std::string nested_text(std::vector<Setting> settings, const std::string& indent,
                        Language language) {
  const bool is_luau = language == Language::luau;
  std::string text;
  while (!settings.empty()) {
    const std::string name(split_key(settings.front().name).first);
    const std::vector<Setting> group = take_group(settings, name);
    text += indent + (is_luau ? luau_key(name) + " =" : yaml_text(name) + ":");
    if (const Setting& last = group.back(); last.name.empty()) {
      text += fmt::format(" {}\n", is_luau ? luau_value(last.value) + "," : yaml_value(last.value));
    } else if (is_luau) {
      text += fmt::format(" {{\n{}{}}},\n", nested_text(group, indent + "\t", language), indent);
    } else {
      text += "\n" + nested_text(group, indent + "  ", language);
    }
  }
  return text;
}

}  // namespace

std::string yaml_value(const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return yaml_text(*text);
  const auto* number = std::get_if<double>(&value);
  // YAML 1.1 takes 1e+17 for text.
  if (number != nullptr && *number == std::floor(*number)) return fmt::format("{:.0f}", *number);
  return exact_text(value);
}

std::string luau_value(const Value& value) {
  if (const auto* vector = std::get_if<Vec3>(&value)) {
    return fmt::format("Vector3.new({}, {}, {})", vector->x(), vector->y(), vector->z());
  }
  if (const auto* name = std::get_if<std::string>(&value)) return fmt::format("\"{}\"", *name);
  return exact_text(value);
}

std::string settings_yaml(std::span<const Setting> settings, std::string_view indent) {
  return nested_text({settings.begin(), settings.end()}, std::string(indent), Language::yaml);
}

std::string settings_luau(std::span<const Setting> settings) {
  return nested_text({settings.begin(), settings.end()}, "\t", Language::luau);
}

std::string time_text(Tick tick, Clock clock) {
  // A time counts as the first tick at or after it, so it is rounded down.
  const std::int64_t milliseconds = std::int64_t{tick} * 1000 / clock.rate;
  return exact_text(static_cast<double>(milliseconds) / 1000);
}

}  // namespace reprise

#include "sim/study/wording.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "sim/text/numbers.hpp"
#include "sim/text/yaml.hpp"

namespace reprise::study {
namespace {

using KeyedText = std::pair<std::string_view, std::string>;

// Groups stand in the order in which they first appear.
void write_nested(std::vector<KeyedText> entries, const std::string& indent, std::string& out) {
  while (!entries.empty()) {
    const std::size_t dot = entries.front().first.find('.');
    const std::string_view name = entries.front().first.substr(0, dot);
    if (dot == std::string_view::npos) {
      out += fmt::format("{}{}: {}\n", indent, yaml_text(name), entries.front().second);
      entries.erase(entries.begin());
      continue;
    }
    const std::string_view group = entries.front().first.substr(0, dot + 1);
    std::vector<KeyedText> members;
    for (const auto& [key, text] : entries) {
      if (key.starts_with(group)) members.emplace_back(key.substr(group.size()), text);
    }
    std::erase_if(entries, [&](const KeyedText& entry) { return entry.first.starts_with(group); });
    out += fmt::format("{}{}:\n", indent, yaml_text(name));
    write_nested(std::move(members), indent + "  ", out);
  }
}

// With the decimals that show two digits of its uncertainty.
std::string text_within(double number, double uncertainty) {
  if (!(uncertainty > 1e-5)) return number_text(number);
  int decimals = 0;
  for (double shown = uncertainty; shown < 10; shown *= 10) ++decimals;
  return fmt::format("{:.{}f}", number, decimals);
}

}  // namespace

std::string number_text(double number) { return std::isnan(number) ? "-" : short_text(number); }

std::string signed_text(double number) { return (number > 0 ? "+" : "") + number_text(number); }

std::string percent_text(double share) {
  return std::isnan(share) ? "-" : fmt::format("{:.0f}%", 100 * share);
}

std::string interval_text(const Estimate& estimate) {
  if (std::isnan(estimate.low)) return "-";
  const double reach = half_width(estimate);
  return fmt::format("{} to {}", text_within(estimate.low, reach),
                     text_within(estimate.high, reach));
}

std::string share_text(const Estimate& estimate) {
  if (std::isnan(estimate.low)) return percent_text(estimate.value);
  const int decimals = half_width(estimate) < 0.02 ? 1 : 0;
  return fmt::format("{0:.{3}f}% ({1:.{3}f}-{2:.{3}f})", 100 * estimate.value, 100 * estimate.low,
                     100 * estimate.high, decimals);
}

std::string change_text(const Estimate& estimate) {
  const double reach = half_width(estimate);
  if (!(reach > 0)) return signed_text(estimate.value);
  return fmt::format("{}{} +- {}", estimate.value > 0 ? "+" : "",
                     text_within(estimate.value, reach), text_within(reach, reach));
}

std::string with_unit(std::string_view label, std::string_view unit) {
  return unit.empty() ? std::string(label) : fmt::format("{} ({})", label, unit);
}

report::Note bots_note() {
  return {"These are bots' results. People play differently, so try a change with them too."};
}

report::Note stopped_note(std::uint64_t done, std::uint64_t planned) {
  return {fmt::format("Stopped after {} of {} runs. This is what they show.", done, planned),
          report::Tone::warning};
}

std::string shell_word(std::string_view text) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/";
  if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos) {
    return std::string(text);
  }
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
  return word + "'";
}

std::string rules_yaml(std::span<const Setting> settings, std::string_view indent) {
  std::vector<KeyedText> entries;
  for (const Setting& setting : settings) {
    const auto* choice = std::get_if<std::string>(&setting.value);
    entries.emplace_back(setting.name, choice ? yaml_text(*choice) : exact_text(setting.value));
  }
  std::string yaml;
  write_nested(std::move(entries), std::string(indent), yaml);
  return yaml;
}

}  // namespace reprise::study

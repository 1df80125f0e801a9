// A comparison in words.
#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "sim/diff/comparison.hpp"
#include "sim/scenario/metrics.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

std::string shown_side(const std::optional<Value>& value, bool exact) {
  return or_none(!value ? "" : exact ? exact_text(*value) : short_text(*value));
}

bool look_alike(const std::optional<Value>& a, const std::optional<Value>& b) {
  return shown_side(a, false) == shown_side(b, false);
}

std::string from_to(const std::optional<Value>& a, const std::optional<Value>& b, bool exact) {
  return shown_side(a, exact) + " -> " + shown_side(b, exact);
}

// What was typed is shown as it was typed, unless that is long.
ComparisonLine cause_line(const Cause& cause) {
  constexpr std::size_t longest_exact = 36;
  ComparisonLine line = line_of(cause);
  const std::string exact = from_to(cause.a, cause.b, true);
  if (cause.a && cause.b && cause.note.empty() && exact.size() <= longest_exact)
    line.values = exact;
  return line;
}

// Maps repeat their parts' names by the dozen, which would push all other causes off the list.
std::vector<Cause> with_repeats_joined(std::span<const Cause> causes) {
  std::map<std::pair<std::string_view, std::string_view>, std::size_t> counts;
  for (const Cause& cause : causes) ++counts[{cause.key, cause.note}];
  std::vector<Cause> joined;
  for (const Cause& cause : causes) {
    const std::size_t count = std::exchange(counts[{cause.key, cause.note}], 0);
    if (count == 1) joined.push_back(cause);
    if (count <= 1) continue;
    const std::string_view verb = cause.note.empty() ? std::string_view("changed") : cause.note;
    joined.push_back({{cause.key, {}, {}, fmt::format("{}: {} parts", verb, count)}});
  }
  return joined;
}

ComparisonLine effect_line(const Effect& effect) {
  const bool is_sentence = !effect.note.empty() &&
                           (effect.a == Value(0.0) || effect.b == Value(0.0)) &&
                           effect.key.contains("events.");
  return is_sentence ? ComparisonLine{"", printable(effect.note)} : line_of(effect);
}

ComparisonLine remark_line(const std::string& remark) { return {"", printable(remark)}; }

template <class Item>
void add_lines(std::string_view label, const std::vector<Item>& items, std::size_t most,
               ComparisonLine (*describe)(const Item&), std::vector<ComparisonLine>& lines) {
  const std::size_t shown = items.size() - 1 <= most ? items.size() : std::min(most, items.size());
  for (std::size_t i = 0; i < shown; ++i) {
    lines.push_back(describe(items[i]));
    if (i == 0) lines.back().label = label;
  }
  if (shown < items.size()) lines.push_back({"", fmt::format("and {} more", items.size() - shown)});
}

}  // namespace

ComparisonLine line_of(const Change& change) {
  ComparisonLine line{"", printable(change.key), printable(change.note)};
  if (!change.a && !change.b) return line;
  if (change.note == "added" || change.note == "removed") {
    line.values += ": " + shown_side(change.a ? change.a : change.b, false);
    return line;
  }
  line.values = from_to(change.a, change.b, look_alike(change.a, change.b)) +
                (change.note.empty() ? "" : " (" + line.values + ")");
  return line;
}

ComparisonLine line_of(const Difference& difference, Clock clock) {
  const bool alike = look_alike(difference.a, difference.b);
  ComparisonLine line{
      "first",
      fmt::format("tick {} ({:.3f} s)  {}", difference.tick, clock.seconds(difference.tick),
                  printable(difference.entity + "." + difference.field)),
      from_to(difference.a, difference.b, alike)};
  const auto* a = std::get_if<double>(&difference.a);
  const auto* b = std::get_if<double>(&difference.b);
  if (alike && a != nullptr && b != nullptr) {
    line.values += fmt::format(" (bits {:#018x} -> {:#018x})", std::bit_cast<std::uint64_t>(*a),
                               std::bit_cast<std::uint64_t>(*b));
  }
  return line;
}

std::vector<ComparisonLine> lines_of(const Comparison& comparison, std::size_t most) {
  std::vector<ComparisonLine> lines;
  const std::vector<Cause>& causes = comparison.causes;
  add_lines("cause", causes.size() > most ? with_repeats_joined(causes) : causes, most, cause_line,
            lines);
  if (comparison.first) lines.push_back(line_of(*comparison.first, comparison.clock));
  add_lines("effect", comparison.effects, most, effect_line, lines);
  std::vector<std::string> remarks = comparison.remarks;
  if (comparison.equal && !comparison.causes.empty()) {
    remarks.insert(remarks.begin(), comparison.farthest ? "no effect on play beyond the tolerance"
                                                        : "no effect on play");
  } else if (!comparison.equal && comparison.effects.empty()) {
    lines.push_back({"effect", "none on events or metrics"});
  }
  if (comparison.ticks_a != comparison.ticks_b) {
    remarks.push_back(fmt::format("the first run has {} ticks, and the second {}",
                                  comparison.ticks_a, comparison.ticks_b));
  }
  if (comparison.farthest) {
    remarks.push_back("positions are at most " + short_text(*comparison.farthest) + " studs apart");
  }
  add_lines("remark", remarks, most, remark_line, lines);
  return lines;
}

std::string text_of(std::span<const ComparisonLine> lines) {
  constexpr std::size_t widest_subject = 60;
  std::size_t width = 0;
  for (const ComparisonLine& line : lines) {
    if (!line.values.empty())
      width = std::max(width, std::min(line.subject.size(), widest_subject));
  }
  std::string text;
  for (const ComparisonLine& line : lines) {
    text += line.values.empty() ? fmt::format("  {:<8} {}\n", line.label, line.subject)
                                : fmt::format("  {:<8} {:<{}}   {}\n", line.label, line.subject,
                                              width, line.values);
  }
  return text;
}

}  // namespace reprise

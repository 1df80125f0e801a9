// How two runs differ: the causes, the first field, and the effects.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/replay/difference.hpp"
#include "sim/replay/frames.hpp"

namespace reprise {

// Something that is not the same in run a and in run b.
struct Change {
  std::string key;
  std::optional<Value> a;  // Empty where it does not exist.
  std::optional<Value> b;
  std::string note;  // In words, where the key and the values do not say it all.
};

enum class CauseKind { rule, map, roster, inputs, seed, length, code };
constexpr auto names_of(CauseKind) {
  return names("rule", "map", "roster", "inputs", "seed", "length", "code");
}

struct Cause : Change {
  CauseKind kind = CauseKind::rule;
  std::string player;   // Of `roster` and `inputs`.
  std::size_t map = 0;  // Of `map`.
  // Of a change to one part: its place in each run's map.
  PartId part_a = PartId::none;
  PartId part_b = PartId::none;
};

struct Effect : Change {
  double weight = 0;  // Larger matters more.
};

struct Comparison {
  bool equal = true;  // In play. There may be causes all the same.
  std::vector<Cause> causes;
  std::optional<Difference> first;
  std::vector<Effect> effects;       // Largest first.
  std::vector<std::string> remarks;  // Such as fields that only one run has.
  Tick ticks_a = 0;
  Tick ticks_b = 0;
  Clock clock;                     // Of run a.
  std::optional<double> farthest;  // With a tolerance: the largest distance between positions.
};

// Plays both from their start to their end. With a tolerance, runs are equal if every position
// stays within that distance, every metric within that amount, and each event happens as often.
Comparison compare(Frames& a, Frames& b, std::optional<double> tolerance = {});

// A row of a comparison as people read it. Users' text in it is already printable.
struct ComparisonLine {
  std::string label;    // "cause", "first", "effect" or "remark"; empty after the first of each.
  std::string subject;  // "abilities.superjump.forward_per_tau", or a whole sentence.
  std::string values;   // "35 -> 30", or empty.
};

// At most `most` rows for each label, and then a count of the rest.
std::vector<ComparisonLine> lines_of(const Comparison& comparison, std::size_t most = 10);

// "tick 271 (4.517 s)  ana.velocity.z", and both values, with their bits if they look alike.
ComparisonLine line_of(const Difference& difference, Clock clock);
ComparisonLine line_of(const Change& change);

// Aligned and indented, each with its newline.
std::string text_of(std::span<const ComparisonLine> lines);

}  // namespace reprise

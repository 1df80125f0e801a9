#pragma once

#include <optional>
#include <string>

#include "sim/scenario/metrics.hpp"

namespace reprise {

enum class Operator { equal, unequal, less, at_most, greater, at_least };
constexpr auto names_of(Operator) { return names("=", "!=", "<", "<=", ">", ">="); }

enum class When { end, at, always, at_no_tick, by };

// "METRIC OP VALUE [+- TOLERANCE] [at T | always | never | by T]", before it meets a set-up.
struct Claim {
  std::string text;
  Place place;
  std::string metric;
  Operator op = Operator::equal;
  std::string value;
  std::optional<double> tolerance;
  When when = When::end;
  double seconds = 0;
};

Claim parse_claim(std::string_view text, const Place& place);

// How far a number is from meeting the claim's comparison with `expected`; at most 0 if it does.
double shortfall(const Claim& claim, double expected, double actual);

struct Expectation {
  Claim claim;
  Gauge gauge;
  Value expected;
  Tick tick = 0;  // Of `at` and `by`.

  bool accepts(const Value& actual) const;
};

// Fails if the metric does not exist, or the value or the time does not fit it.
Expectation expect(const Claim& claim, const Setup& setup);

struct Verdict {
  bool passed = false;
  // The value that decided it: for a number over time, the one nearest to another verdict. Empty
  // if its event never happened or the run ended too early.
  std::optional<Value> actual;
  Tick tick = 0;
};

// Such as "was 153.6 at 5.2 s". Safe to print.
std::string finding_text(const Expectation& expectation, const Verdict& verdict, Clock clock);

// Follows one expectation through a run.
class Judge {
 public:
  explicit Judge(const Expectation& expectation) : expectation_(expectation) {}

  // Call at every tick, from 0 on.
  void observe(const Tally& tally);
  Verdict verdict(const Tally& tally) const;

 private:
  Verdict look(const Tally& tally) const;

  const Expectation& expectation_;
  std::optional<Verdict> kept_;
};

}  // namespace reprise

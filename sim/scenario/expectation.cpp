#include "sim/scenario/expectation.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/scenario/overrides.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

Value read_expected(const Claim& claim, const Gauge& gauge) {
  if (gauge.type == RuleType::number) {
    return read_number(claim.value, claim.place, printable(gauge.name), {-1e300, 1e300},
                       gauge.unit);
  }
  if (claim.tolerance || (claim.op != Operator::equal && claim.op != Operator::unequal)) {
    fail(claim.place,
         fmt::format("{} is not a number; compare it with = or != alone", printable(gauge.name)));
  }
  if (gauge.type == RuleType::flag) {
    if (claim.value == "0" || claim.value == "1") return claim.value == "1";
    return text_node(gauge.name, claim.value, claim.place).as_flag();
  }
  gauge.check(claim.value, claim.place);
  return claim.value;
}

// As shortfall, for any value.
double distance_from(const Expectation& expectation, const Value& actual) {
  if (const auto* number = std::get_if<double>(&actual)) {
    return shortfall(expectation.claim, std::get<double>(expectation.expected), *number);
  }
  const auto* text = std::get_if<std::string>(&actual);
  const bool equal = text != nullptr ? expectation.gauge.matches(*text, expectation.claim.value)
                                     : actual == expectation.expected;
  return equal == (expectation.claim.op == Operator::equal) ? 0 : 1;
}

}  // namespace

double shortfall(const Claim& claim, double expected, double actual) {
  // 60 ticks of 0.8 damage are 48, whatever their sum rounds to.
  const double noise = 1e-9 + 1e-13 * std::abs(expected);
  const double off = std::abs(actual - expected) - claim.tolerance.value_or(0) - noise;
  switch (claim.op) {
    case Operator::equal:
      return off;
    case Operator::unequal:
      return -off;
    case Operator::less:
      return actual - expected + noise;
    case Operator::at_most:
      return actual - expected - noise;
    case Operator::greater:
      return expected - actual + noise;
    case Operator::at_least:
      return expected - actual - noise;
  }
  return off;
}

bool Expectation::accepts(const Value& actual) const { return distance_from(*this, actual) <= 0; }

Expectation expect(const Claim& claim, const Setup& setup) {
  Expectation expectation{claim, find_gauge(setup, claim.metric, claim.place)};
  expectation.expected = read_expected(claim, expectation.gauge);
  const Clock clock = setup.rules.clock();
  expectation.tick = clock.ticks(claim.seconds);
  if (expectation.tick > setup.ticks) {
    fail(claim.place,
         fmt::format("this looks at {} s, and the run is over at {} s; make the "
                     "duration longer",
                     short_text(claim.seconds), short_text(clock.seconds(setup.ticks))));
  }
  return expectation;
}

std::string finding_text(const Expectation& expectation, const Verdict& verdict, Clock clock) {
  const When when = expectation.claim.when;
  const std::string time = short_text(clock.seconds(verdict.tick));
  if (!verdict.actual) {
    const bool cut_short = when == When::at && verdict.tick < expectation.tick;
    return cut_short ? fmt::format("the run ended at {} s", time) : "it never happened";
  }
  std::string value = short_text(*verdict.actual);
  if (!verdict.passed && value == short_text(expectation.expected))
    value = exact_text(*verdict.actual);
  return fmt::format("was {}{}", or_none(value),
                     when == When::end || when == When::at ? "" : fmt::format(" at {} s", time));
}

Verdict Judge::look(const Tally& tally) const {
  std::optional<Value> actual = expectation_.gauge.read(tally);
  const bool passed =
      actual && expectation_.accepts(*actual) != (expectation_.claim.when == When::at_no_tick);
  return {passed, std::move(actual), tally.simulation().state().tick};
}

void Judge::observe(const Tally& tally) {
  const When when = expectation_.claim.when;
  const Tick now = tally.simulation().state().tick;
  if (when == When::end || (when == When::at && now != expectation_.tick)) return;
  if (when == When::by && (now > expectation_.tick || (kept_ && kept_->passed))) return;

  Verdict seen = look(tally);
  if (!seen.actual) return;
  // `always` is decided by its worst tick, and the others by their best.
  const auto rank = [&](const Verdict& verdict) {
    return distance_from(expectation_, *verdict.actual) * (when == When::always ? -1 : 1);
  };
  if (!kept_ || rank(seen) < rank(*kept_)) kept_ = std::move(seen);
}

Verdict Judge::verdict(const Tally& tally) const {
  if (expectation_.claim.when == When::end) return look(tally);
  return kept_.value_or(Verdict{.tick = tally.simulation().state().tick});
}

}  // namespace reprise

// Do a scenario's verdicts rest on numbers that nobody published?
#pragma once

#include "sim/scenario/scenario.hpp"
#include "sim/study/runner.hpp"

namespace reprise::study {

// An expectation whose verdict is another with plausible values for some rules.
struct Flip {
  Claim claim;
  bool passes_today = false;
  std::vector<Setting> settings;  // One, unless it takes several together.
  std::string finding;            // With them, as "was 349.1".
  std::optional<double> edge;     // The value nearest to today's at which it flips.
};

struct Robustness {
  std::vector<std::string> tried;
  std::vector<std::string> settled;  // Given a value by the user, and so left alone.
  std::vector<Flip> flips;
  std::size_t verdicts = 0;
};

// Tries each assumed or extrapolated rule that the run uses across its plausible bounds, and then
// the bounds of all of them together.
Robustness try_assumptions(const RunFile& file, const Overrides& overrides, Runner& runner);

}  // namespace reprise::study

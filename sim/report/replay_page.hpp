// The replay viewer's page, for one run or for two.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/diff/comparison.hpp"
#include "sim/replay/frames.hpp"

namespace reprise {

struct ShownRun {
  std::string name;
  Frames& frames;                        // Not yet started. They are played to their end.
  std::vector<std::string> faults = {};  // Such as expectations that it failed.
};

// In seconds. Without `from`, a run that is too long for one page is shown from its start, or
// around the first difference.
struct Period {
  std::optional<double> from;
  std::optional<double> to;
};

struct ReplayPage {
  std::string html;
  std::string remark;  // Says which part is shown, if the page could not hold all that was asked.
};

// Throws an InputError if the run ends before the period starts.
ReplayPage replay_page(std::string_view title, const ShownRun& run, const Period& period = {});

// `a` is the ghost.
ReplayPage comparison_page(std::string_view title, const ShownRun& a, const ShownRun& b,
                           const Comparison& comparison, const Period& period = {});

}  // namespace reprise

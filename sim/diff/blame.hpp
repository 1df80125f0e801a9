// Which of several causes did what.
#pragma once

#include "sim/diff/comparison.hpp"
#include "sim/replay/reader.hpp"
#include "sim/scenario/scenario.hpp"

namespace reprise {

struct Blame {
  std::string cause;                // A cause's key, or what several of one part or map share.
  std::optional<Comparison> alone;  // Of run a, and run a with this cause and no other.
  std::string obstacle;             // Why it cannot be applied alone.
};

// Plays run a once for each cause. Bots play anew if either run has their plans. With the
// `recording` that a came from, today's code is tried as a cause too.
std::vector<Blame> blame(const Scenario& a, const Scenario& b, std::span<const Cause> causes,
                         const ReplaySource* recording, std::optional<double> tolerance = {});

std::vector<ComparisonLine> lines_of(std::span<const Blame> blames);

}  // namespace reprise

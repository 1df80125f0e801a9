#pragma once

#include "sim/study/sweep/plan.hpp"

namespace reprise::study {

// Reads "KEY=FROM:TO:STEP" or "KEY=A,B,C" for each. Without a step there are ten steps, or with
// `ends_only`, one.
std::vector<SweepAxis> read_axes(std::span<const Typed> varies, const Scenario& scenario,
                                 bool ends_only);

// A tenth down and a tenth up, for every number among the rules that could matter to these players.
std::vector<SweepAxis> nudged_rules(const Setup& setup, bool every_ability);

}  // namespace reprise::study

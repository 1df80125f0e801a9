#pragma once

#include "sim/diff/blame.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/json.hpp"

namespace reprise::cli {

constexpr Option tolerance_option{"tolerance", "X",
                                  "Count positions within X studs, and metrics within X, as equal"};
constexpr Option blame_option{"blame", "", "Apply each cause alone, and say which did what"};

std::optional<double> tolerance_of(const Arguments& arguments);

Json json_of(const Difference& difference, Clock clock);
Json json_of(const Comparison& comparison);
Json json_of(std::span<const Blame> blames);

}  // namespace reprise::cli

#pragma once

#include "sim/study/sweep/result.hpp"

namespace reprise::study {

// Curves, a heat map or bars, whichever suits the axes.
void add_chart(const SweepResult& result, std::size_t metric, report::Report& page);

}  // namespace reprise::study

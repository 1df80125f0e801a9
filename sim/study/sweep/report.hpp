#pragma once

#include "sim/study/sweep/result.hpp"

namespace reprise::study {

report::Report report_of(const SweepResult& result);

// A row for each point: a column for each key and for each metric's mean. With several seeds, the
// intervals and quantiles follow.
void write_csv(const SweepResult& result, AtomicFile& file);

}  // namespace reprise::study

// The studies' results as JSON. docs/tuning.md lists the fields. What is missing is null.
#pragma once

#include "sim/study/balance/result.hpp"
#include "sim/study/calibrate/calibrate.hpp"
#include "sim/study/reach/reach.hpp"
#include "sim/study/shards.hpp"
#include "sim/study/sweep/result.hpp"
#include "sim/study/tune/tune.hpp"

namespace reprise::cli {

void print_result_json(const study::SweepResult& result);
void print_result_json(const study::BalanceResult& result);
void print_result_json(const study::Tuning& tuning);
void print_result_json(const study::Calibration& calibration);
void print_result_json(const study::Reach& reach, const study::Reach* before);
void print_shard_json(study::Shard shard, const study::ShardProgress& progress);

}  // namespace reprise::cli

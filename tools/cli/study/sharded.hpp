// Sweeps and balance studies: run whole or as a shard, and shown the same either way.
#pragma once

#include "sim/study/balance/result.hpp"
#include "sim/study/shards.hpp"
#include "sim/study/sweep/result.hpp"
#include "tools/cli/study/session.hpp"

namespace reprise::cli {

constexpr Option shard_option{"shard", "K/N", "Do only the Kth of N shares, for `reprise merge`"};
constexpr Option shard_out_option{"out", "FILE", "Where the shard is saved"};
constexpr Option sweep_csv_option{"csv", "FILE", "Write a row for each point"};

// Empty without --shard. Fails if the other options do not fit.
std::optional<study::Shard> shard_of(const Arguments& arguments);

Status run_shard(const Arguments& arguments, Session& session, study::Shard shard,
                 const study::Plan& plan, const study::Play& play, std::span<const Path> inputs,
                 const Overrides& overrides);

void present_sweep(const Arguments& arguments, const study::SweepResult& result);
void present_balance(const Arguments& arguments, const study::BalanceResult& result);

}  // namespace reprise::cli

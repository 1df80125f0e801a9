// How large a study may be. docs/limits.md lists these for users.
#pragma once

#include <cstdint>

namespace reprise::limits {

constexpr int jobs = 1024;
constexpr int seeds = 100'000'000;
constexpr std::uint64_t sweep_points = 1'000'000;
constexpr std::uint64_t study_runs = 1'000'000'000;
constexpr int shards = 10'000;
constexpr std::size_t knobs = 20;
constexpr std::size_t balanced_abilities = 64;

}  // namespace reprise::limits

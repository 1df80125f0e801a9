// A study split over machines. Shard K of N plays every Nth run from the Kth, and saves the rows.
// Merging feeds them to the result in their order, so it equals that of one machine to the bit.
//
// A shard is lines of JSON: a header, a line for each row, and a trailer with a checksum.
#pragma once

#include <variant>

#include "sim/study/balance/plan.hpp"
#include "sim/study/runner.hpp"
#include "sim/study/sweep/plan.hpp"

namespace reprise::study {

using Plan = std::variant<SweepPlan, BalancePlan>;

struct Shard {
  int number = 1;  // From 1.
  int count = 1;
};

// Reads "K/N".
Shard read_shard(const Typed& typed);

// Stands for what a study read, whatever the files are called and however their lines end.
std::string fingerprint_of(std::span<const Path> files, const Overrides& overrides,
                           std::string_view version);

// Gives the number of rows, of `wanted`. An interrupted shard is saved as far as it got, and is
// taken up from there by the same call.
struct ShardProgress {
  std::uint64_t rows = 0;
  std::uint64_t wanted = 0;
};
ShardProgress write_shard(const Path& file, Shard shard, const Plan& plan,
                          const std::string& fingerprint, const Play& play, Runner& runner);

class ShardSet {
 public:
  // Fails on a shard that is missing, repeated, unfinished, damaged or of another study.
  explicit ShardSet(std::span<const Path> files);

  const Plan& plan() const { return plan_; }

  // Every row of the study, in order.
  void read(const std::function<void(const Row&)>& take) const;

 private:
  Plan plan_;
  std::vector<Path> files_;  // By number.
};

}  // namespace reprise::study

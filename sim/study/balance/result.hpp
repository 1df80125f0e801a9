#pragma once

#include <map>

#include "sim/study/balance/plan.hpp"
#include "sim/study/statistics.hpp"

namespace reprise::study {

// How one ability did in one kind of bout.
struct Showing {
  Moments score;  // One value a seed, since its duels share their luck.
  Moments damage;
  Moments ability_damage;
  Moments uses;
  Moments kills;
  Moments seconds_to_kill;
  std::map<std::string, double> refusals;  // By reason, in all.
};

struct Arena {
  std::vector<Showing> abilities;
  Moments length;
  Moments draws;
};

// What came of one skill under one version of the rules.
struct Standings {
  Arena duels;
  Arena free_for_all;
  std::vector<std::vector<Moments>> matchups;  // The score of [one] against [another].
};

// What the patch does to one ability's scores, seed by seed.
struct Shift {
  Moments duels;
  Moments free_for_all;
};

// An ability's power, beside what its place in the shop suggests.
struct Worth {
  double expected = missing;          // On the straight line through all, by order of price.
  int out_of_line = 0;                // 1: clearly above it, -1: clearly below.
  std::vector<std::size_t> loses_to;  // Cheaper ones that clearly beat it.
};

class BalanceResult {
 public:
  explicit BalanceResult(BalancePlan plan);

  // The rows of the plan's runs, in order. A seed counts once all its bouts are in.
  void add(const Row& row);

  const BalancePlan& plan() const { return plan_; }
  std::uint64_t seeds() const { return seeds_; }
  std::uint64_t runs() const { return seeds_ * plan_.bouts_per_seed(); }
  bool complete() const { return seeds_ == plan_.seeds || precise_; }

  const Standings& standings(std::size_t skill, std::size_t version) const {
    return standings_[skill * plan_.versions() + version];
  }
  const Shift& shift(std::size_t skill, std::size_t ability) const {
    return shifts_[skill][ability];
  }
  // Of every win rate's half-interval.
  double widest() const;

  std::vector<Worth> worths(std::size_t skill, std::size_t version) const;

 private:
  void add_seed();

  BalancePlan plan_;
  std::uint64_t seeds_ = 0;
  bool precise_ = false;
  std::vector<Row> rows_;  // Of the current seed.
  std::vector<Standings> standings_;
  std::vector<std::vector<Shift>> shifts_;
};

}  // namespace reprise::study

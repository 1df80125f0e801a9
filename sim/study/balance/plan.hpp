// Which rounds a balance study plays. Plain data, which a shard carries along.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/study/knob.hpp"
#include "sim/study/row.hpp"

namespace reprise::study {

struct Contender {
  std::string name;
  double price = 0;
  std::string rarity;
};

struct BalancePlan {
  // One round. Each seed has every duel and one free-for-all, for each skill and version.
  struct Bout {
    std::uint64_t seed;  // Counted from the first.
    std::size_t skill;
    std::size_t version;                 // 1 is with the patch.
    std::vector<std::size_t> abilities;  // In rising order.
    bool is_free_for_all;
  };

  std::string name;
  std::vector<Contender> abilities;  // Cheapest first.
  std::vector<std::string> skills;   // The first is the one that the report dwells on.
  std::string patch;                 // Its file's name; empty without one.
  std::uint64_t first_seed = 1;
  std::uint64_t seeds = 0;  // With a precision, the most that it can take.
  double precision = 0;     // The widest half-interval wanted; 0 for none.

  std::size_t versions() const { return patch.empty() ? 1 : 2; }
  std::uint64_t bouts_per_seed() const;
  std::uint64_t runs() const { return seeds * bouts_per_seed(); }
  Bout bout(std::uint64_t index) const;
};

// A bout's row: its length and whether it was a draw, then these for each ability in it, then for
// each kind of refusal the ability's place in the bout and the count. The texts are the reasons.
enum class Tallied { score, damage, ability_damage, uses, kills, seconds_to_kill };
constexpr std::size_t bout_columns = 2;
constexpr std::size_t tallied_columns = 6;

struct BalanceRequest {
  const RunFile& file;
  Overrides overrides;
  std::optional<Overrides> patched;  // The overrides, and then the patch.
  std::string patch_name;
  std::vector<Typed> abilities;  // None: all that any player may carry.
  std::vector<Typed> skills;     // None: the scenario's bot, and then the built-in ones.
  std::optional<std::uint64_t> seeds;
  std::optional<double> precision;
};

struct Balance {
  BalancePlan plan;
  Play play;
  std::vector<Path> files;  // All that were read.
};

Balance prepare_balance(const BalanceRequest& request);

// Enough for any win rate's interval to be that narrow.
std::uint64_t seeds_for_precision(double precision);

}  // namespace reprise::study

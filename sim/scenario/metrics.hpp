// One flat set of names for all that can be asked of a run.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sim/game/simulation.hpp"
#include "sim/text/place.hpp"

namespace reprise {

// Adds up the logs of a simulation, which must outlive it.
class Tally {
 public:
  explicit Tally(const Simulation& simulation);

  // Call after each step.
  void collect();

  const Simulation& simulation() const { return simulation_; }
  std::int32_t uses(PlayerId player) const;
  const Value* measured(PlayerId player, std::int32_t use, std::string_view metric) const;
  // Of one player, or with `nobody`, of all.
  int events(PlayerId player, std::string_view type) const;

 private:
  const Simulation& simulation_;
  std::vector<std::vector<std::vector<Measure>>> measures_;      // By player and use.
  std::vector<std::map<std::string, int, std::less<>>> counts_;  // By player.
  std::map<std::string, int, std::less<>> total_counts_;
};

// Reads one metric from any run of the set-up that it was found in.
struct Gauge {
  std::string name;
  std::string_view unit;
  RuleType type = RuleType::number;  // A number, a flag, or as `choice`, text.
  // Empty while its event has not happened.
  std::function<std::optional<Value>(const Tally&)> read;
  // For text: whether a value that was read counts as the text that a user typed.
  std::function<bool(const std::string& value, std::string_view typed)> matches;
  // For text: fails at the place if no run could ever give it.
  std::function<void(std::string_view typed, const Place&)> check;
};

// A value's text, safe to print. Where it is empty, "none", as expectations have it.
std::string or_none(std::string_view text);

// Matched as people type it. Fails with a suggestion.
Gauge find_gauge(const Setup& setup, std::string_view name, const Place& place);

// Every metric that has a value, with earlier uses under their index.
std::vector<NamedValue> all_metrics(const Tally& tally);

// Matched as people type it. Fails with a suggestion.
PlayerId find_player(const Setup& setup, std::string_view name, const Place& place);

// The player whose name, and a dot, begin `key`; and the rest of it.
std::optional<std::pair<PlayerId, std::string_view>> split_player(const Setup& setup,
                                                                  std::string_view key);

}  // namespace reprise

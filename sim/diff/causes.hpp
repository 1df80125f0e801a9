// What was set up differently in two runs.
#pragma once

#include "sim/diff/comparison.hpp"
#include "sim/replay/matching.hpp"

namespace reprise {

// Rules, maps, roster, seed, length and physics revision.
std::vector<Cause> causes_in(const Heading& a, const Heading& b);

// What a scenario says of a player, apart from inputs and rules, under the scenario's keys.
std::vector<NamedValue> roster_values(const RecordedPlayer& player);

// Values of one name that differ. One that a list lacks counts as its default, if it has one.
std::vector<Change> changed_values(std::span<const NamedValue> a, std::span<const NamedValue> b,
                                   std::span<const NamedValue> defaults = {});

// Those of the values that differ from their defaults, or have none.
std::vector<NamedValue> unlike_defaults(std::span<const NamedValue> values,
                                        std::span<const NamedValue> defaults);

// Appends the parts that were added, moved, changed, renamed or removed, and the rest of a map.
// `index` is the map's place in both runs, and `key` its name in a cause.
void add_map_causes(const Map& a, const Map& b, std::size_t index, const std::string& key,
                    std::vector<Cause>& causes);

const RecordedPlayer* find_recorded_player(const Heading& heading, std::string_view name);

// Finds the first input of each player that differs. A script's is a cause, and a bot's an effect.
class InputWatch {
 public:
  // The runs must outlive it.
  InputWatch(Frames& a, Frames& b);

  // Call at each tick that both runs have, if their tick rates are the same.
  void look();

  std::vector<Cause> causes;
  std::vector<Effect> effects;

 private:
  struct Watched {
    std::string name;
    bool is_bot = false;
    std::vector<ColumnPair> columns;
  };

  bool report_difference(const Watched& player);

  Frames& a_;
  Frames& b_;
  bool identical_ = false;
  std::vector<Watched> watched_;
};

}  // namespace reprise

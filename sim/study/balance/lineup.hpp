// Who meets whom when abilities are compared, and who has won.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "sim/scenario/scenario.hpp"

namespace reprise::study {

// Matched as people type it. Fails with a suggestion.
const AbilityClass& find_ability(const Rules& rules, std::string_view name, const Place& place);

// Those that any player may carry, cheapest first.
std::vector<std::string> open_abilities(const Rules& rules);

// The bot of the first player who has one. Its plan is null if nobody does.
LoadedBot own_bot(const Scenario& scenario);

struct Lineup {
  Scenario scenario;
  std::vector<PlayerId> players;  // Who carries each ability.
};

// One round on the arena's maps and rules, with a bot for each ability. The seed says who gets
// which of the arena's seats, with its spawn and its ping, so that all get each equally often.
Lineup line_up(const Scenario& arena, std::span<const std::string> abilities, const LoadedBot& bot,
               std::uint64_t seed);

// Gives one point a round to whoever lasts longest. In a draw they share it.
class Scorer {
 public:
  explicit Scorer(const Simulation& simulation);

  // Call at the start and after each step.
  void observe();

  // The player's points per round; missing if there was no round.
  double score(PlayerId player) const;
  int draws() const { return draws_; }

 private:
  void award();

  const Simulation& simulation_;
  std::vector<Tick> lasted_until_;  // Below 0 for those who are not in this round.
  std::vector<double> points_;
  int rounds_ = 0;
  int draws_ = 0;
};

}  // namespace reprise::study

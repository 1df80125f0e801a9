// Plays scenarios with bots, and watches them from outside.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sim/scenario/playback.hpp"

namespace reprise::test {

// Paths in it are relative to the project's scenarios folder.
Scenario scenario_from(std::string_view yaml);
Scenario shipped_scenario(std::string_view name);

struct Match {
  State end;
  std::vector<Event> events;
  // The longest that a bot stayed within 2 studs of one place, neither hurting nor hurt.
  double longest_stall = 0;
  std::string stalled;  // Who, where and when.
  std::string fault;    // The first invariant that broke.

  std::vector<Event> all(std::string_view type, PlayerId player = nobody) const;
  int count(std::string_view type, PlayerId player = nobody) const;
  int falls() const;  // Off the map or into lava.
  const Player& player(PlayerId id) const { return end.players[id]; }
};

Match referee(const Scenario& scenario);

// Seeds 1 to `count`, on all cores.
void for_each_seed(const Scenario& scenario, int count,
                   const std::function<void(const Scenario&)>& play);
std::vector<Match> referee_seeds(const Scenario& scenario, int count);

// An unoptimised or sanitised build plays a tenth of the rounds.
int rounds_to_play(int in_full);

}  // namespace reprise::test

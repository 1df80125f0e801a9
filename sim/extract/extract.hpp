// Turns a moment of a run into a small scenario of its own.
#pragma once

#include "sim/scenario/scenario.hpp"

namespace reprise {

struct Moment {
  Tick from = 0;
  Tick to = never;
  std::vector<PlayerId> players;  // Empty: all who are on the map.
  double margin = 20;             // Studs of geometry around all that happens.
};

struct Extract {
  std::string yaml;
  Tick from = 0;  // Perhaps earlier than asked: a scenario cannot start within an ability.
  Tick to = 0;
  std::vector<std::string> players;
  std::size_t parts = 0;
  std::size_t inputs = 0;
  std::vector<std::string> remarks;

  // Of the new scenario, played: each expectation that it fails, and how far anybody strays.
  std::vector<std::string> unmet;
  double farthest = 0;

  bool reproduces() const { return unmet.empty(); }
};

// Fails at `place` if the moment is not in the run, or its players are not on the map then.
Extract extract(const Scenario& run, const Moment& moment, const Place& place);

}  // namespace reprise

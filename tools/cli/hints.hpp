#pragma once

#include <map>

#include "sim/game/simulation.hpp"

namespace reprise::cli {

// Watches a run for what its author is unlikely to have meant.
class Hints {
 public:
  explicit Hints(const Simulation& simulation) : simulation_(simulation) {}

  // Call at the start and after each step.
  void observe();
  std::vector<std::string> notes() const;

 private:
  void observe_spawn(const Event& spawn);

  const Simulation& simulation_;
  std::map<PlayerId, std::string> moved_;
  std::map<PlayerId, Tick> asked_at_;  // For a click that has not come.
};

}  // namespace reprise::cli

#pragma once

#include <vector>

#include "sim/core/ticks.hpp"

namespace reprise {

// Deadlines of an action that can be under way several times at once. Add them in order.
class Timers {
 public:
  void add(Tick due) { due_.push_back(due); }
  bool empty() const { return due_.empty(); }

  // Removes the first deadline if it has come.
  bool take(Tick now) {
    if (due_.empty() || due_.front() > now) return false;
    due_.erase(due_.begin());
    return true;
  }

  void fields(auto& field) { field.internal("due", due_); }

 private:
  std::vector<Tick> due_;
};

}  // namespace reprise

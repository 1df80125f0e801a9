#pragma once

#include <functional>

#include "sim/replay/difference.hpp"
#include "sim/replay/reader.hpp"

namespace reprise {

enum class Finding {
  verified,
  differs,        // `a` is the recorded value, and `b` today's.
  unknown_field,  // Today's program lacks a recorded field.
  rollback,       // A step went another way when it was taken again.
};
constexpr auto names_of(Finding) {
  return names("verified", "differs", "unknown_field", "rollback");
}

struct Verification {
  Finding finding = Finding::verified;
  std::optional<Difference> first;  // Empty if it is verified.
  Tick ticks = 0;                   // Steps that were simulated and compared.
  std::uint64_t hash = 0;           // Of today's states, as far as it went.
};

struct VerifyOptions {
  // Rolls back through the field lists at every tick, and takes the step again.
  bool sync_test = false;
  // Called at tick 0 and after each step.
  std::function<void(const Simulation&)> on_tick;
  // Called at the end, for today's metrics to compare with the recorded ones.
  std::function<std::vector<NamedValue>()> metrics;
};

// Simulates the recorded inputs again, and compares the state and the events of every tick. Reads
// the replay to its end even after a difference, so that damage is never taken for one.
Verification verify(ReplayReader& replay, const VerifyOptions& options = {});

}  // namespace reprise

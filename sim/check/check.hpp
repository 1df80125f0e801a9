// Scenarios against their goldens and expectations.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/diff/blame.hpp"

namespace reprise {

struct CheckOptions {
  Path scenarios = "scenarios";
  Path replays = "replays";
  bool update = false;
  std::string within;                // A folder under `scenarios`, or one NAME; empty for all.
  std::vector<std::string> filters;  // Parts of names, with * and ?. Any one selects a scenario.
  std::optional<std::string> base;   // A git revision whose goldens count, and not those on disk.
  std::optional<double> tolerance;
  bool blame = false;
  int jobs = 0;  // 0: one for each core.
  Overrides overrides;
};

// Those from `differs` on are failures.
enum class CheckStatus {
  passed,
  written,   // By --update.
  removed,   // By --update, or since the base.
  added,     // Since the base.
  differs,   // From its golden.
  unmet,     // An expectation.
  missing,   // Its golden.
  damaged,   // Its golden.
  obsolete,  // A golden without a scenario.
  invalid,   // The scenario.
};
constexpr auto names_of(CheckStatus) {
  return names("passed", "written", "removed", "added", "differs", "unmet", "missing", "damaged",
               "obsolete", "invalid");
}

struct UnmetExpectation {
  std::string claim;
  std::string finding;
  int line = 0;
};

struct CheckResult {
  std::string name;  // The scenario's path in its folder, without the extension.
  Path file;         // The scenario, or a golden that has none.
  int line = 1;      // In it, of the first cause.
  CheckStatus status = CheckStatus::passed;
  std::string message;  // What is damaged or invalid, or what to do. Printable.
  std::optional<Comparison> comparison;
  std::vector<Blame> blames;
  std::size_t expectations = 0;
  std::vector<UnmetExpectation> unmet;
  std::vector<Path> files;             // All that were read for the scenario.
  std::optional<ReplaySource> golden;  // That it was compared with.
  double seconds = 0;

  bool failed() const { return status >= CheckStatus::differs; }
};

// In the order of their names. Throws an InputError if there is nothing to check.
std::vector<CheckResult> check_scenarios(const CheckOptions& options);

}  // namespace reprise

// A trace recorded elsewhere, and what a run gives at the same moments.
#pragma once

#include <optional>
#include <vector>

#include "sim/scenario/scenario.hpp"
#include "sim/study/knob.hpp"

namespace reprise::study {

enum class Column { x, y, z, vx, vy, vz, yaw, health, grounded };
constexpr auto names_of(Column) {
  return names("x", "y", "z", "vx", "vy", "vz", "yaw", "health", "grounded");
}
constexpr std::size_t trace_columns = enum_names<Column>.size();

// One cell of a trace.
struct Sample {
  double time = 0;
  std::size_t entity = 0;  // Into entity_names.
  Column column = Column::x;
  double value = 0;
};

struct Trace {
  std::vector<Sample> samples;  // In order of time.
  std::vector<std::string> entities;
};

// Any of the columns that `reprise trace` writes. Without an `entity` column the rows are of
// `player`, or else of the first player who has inputs.
Trace read_trace(const Path& file, const Scenario& scenario, const std::optional<Typed>& player);

// The run's value for each sample, at the sample's time less `delay`. The run goes on for as long
// as that takes.
std::vector<double> simulate_samples(Scenario scenario, std::span<const Sample> samples,
                                     double delay);

}  // namespace reprise::study

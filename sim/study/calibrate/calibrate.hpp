// Fits values to a trace by least squares.
#pragma once

#include "sim/study/calibrate/trace.hpp"
#include "sim/study/runner.hpp"
#include "sim/study/statistics.hpp"

namespace reprise::study {

struct CalibrationRequest {
  const RunFile& file;
  Overrides overrides;
  std::vector<Typed> varies;
  Path trace;
  std::optional<Typed> player;
  bool align = false;  // Also fit how late the trace's clock is.
};

// In the column's own unit.
struct Misfit {
  Column column;
  std::size_t samples = 0;
  double rms_before = 0;
  double rms = 0;
  double worst = 0;
  double worst_time = 0;
};

struct Calibration {
  std::vector<Knob> knobs;
  Point best;
  std::vector<Estimate> intervals;  // Their ends are missing where the trace says nothing.
  std::optional<double> delay;
  std::vector<Misfit> misfits;
  double unexplained = 0;  // The error left, as a share of how much the trace varies.
  Trace trace;
  std::vector<double> before;  // The run's value for each sample.
  std::vector<double> after;
  std::uint64_t runs = 0;
  bool interrupted = false;
};

Calibration calibrate(const CalibrationRequest& request, Runner& runner);

report::Report report_of(const Calibration& calibration);

}  // namespace reprise::study

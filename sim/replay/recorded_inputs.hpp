#pragma once

#include "sim/replay/matching.hpp"
#include "sim/replay/reader.hpp"

namespace reprise {

// Turns a replay's rows of inputs into today's, by name. What it did not record is not pressed.
class InputDecoder {
 public:
  // The reader must outlive it.
  InputDecoder(ReplayReader& replay, const Setup& setup);

  // Those that led to the reader's present tick.
  void read(std::span<Input> inputs);

  // Recorded columns that today's inputs lack.
  const std::vector<std::size_t>& unknown_columns() const { return match_.only_a; }

 private:
  std::span<const Cell> translate(std::span<const Cell> recorded);

  ReplayReader& replay_;
  Layout layout_;
  ColumnMatch match_;
  std::vector<Cell> row_;
};

// Streams a replay's inputs to the players of the same names. Past their end, nothing is pressed.
std::unique_ptr<InputSource> make_recorded_inputs(const ReplaySource& source);

}  // namespace reprise

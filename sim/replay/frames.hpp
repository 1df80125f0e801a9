// A run, tick by tick: a replay as it was recorded, or a scenario as it is played.
//
//   while (frames.next()) use(frames.tick(), frames.state(), frames.events());
//   use(frames.ending());
#pragma once

#include "sim/game/log.hpp"
#include "sim/replay/heading.hpp"

namespace reprise {

struct Ending {
  Tick ticks = 0;  // The last tick, and so the number of steps.
  std::uint64_t hash = 0;
  std::vector<NamedValue> metrics;
};

class Frames {
 public:
  Frames() = default;
  Frames(const Frames&) = delete;
  Frames& operator=(const Frames&) = delete;
  virtual ~Frames() = default;

  virtual const Heading& heading() const = 0;
  // Whether it comes from a file, and so perhaps from another version of the program.
  virtual bool is_recorded() const = 0;

  // Goes to the next tick; the first call goes to tick 0. After the last, gives false.
  virtual bool next() = 0;
  virtual Tick tick() const = 0;

  // These three hold until `next`. Rows are only worked out when they are asked for.
  virtual std::span<const Cell> state() = 0;
  // Of the step that led to this tick. At tick 0, nothing is pressed.
  virtual std::span<const Cell> inputs() = 0;
  virtual std::span<const Event> events() const = 0;

  // Once `next` has given false.
  virtual const Ending& ending() const = 0;
};

// Turns the cells of a state into values: a choice into its name, and a part into its path.
class StateValues {
 public:
  // The heading must outlive it.
  explicit StateValues(const Heading& heading);

  Value at(std::span<const Cell> state, std::size_t column) const;
  // Empty for no part.
  std::string_view part_path(std::span<const Cell> state, std::size_t column) const;
  // Into Heading::maps.
  std::size_t map_index(std::span<const Cell> state) const;

 private:
  const Heading& heading_;
  std::optional<std::size_t> map_column_;
};

// Of any column but a part's, which gives its number.
Value value_in(const Column& column, Cell cell);

}  // namespace reprise

#pragma once

#include <vector>

#include "sim/replay/frames.hpp"
#include "sim/report/page.hpp"

namespace reprise::report {

// Some ticks of a run, kept by column.
class Clip {
 public:
  // Plays the frames to their end; they must outlive the clip. One that ends before `first` leaves
  // its last tick.
  Clip(Frames& frames, Tick first, Tick last);

  const Heading& heading() const { return frames_.heading(); }
  Tick first() const { return first_; }
  Tick last() const { return last_; }
  Tick run_ticks() const { return frames_.ending().ticks; }

  bool shows_map(std::size_t index) const { return shown_maps_[index]; }
  // Of every position in it.
  Eigen::AlignedBox3d bounds() const;

  Json data() const;

 private:
  // Most fields seldom change, so each value is kept once with the number of its ticks.
  struct Stretches {
    std::vector<double> values;
    std::vector<Tick> lengths;

    void add(double value);
    std::vector<double> by_tick() const;
  };

  Json entities_data() const;
  std::string events_text() const;

  Frames& frames_;
  Tick first_;
  Tick last_ = 0;
  std::vector<Stretches> columns_;
  std::vector<Event> events_;
  std::vector<bool> shown_maps_;
};

}  // namespace reprise::report

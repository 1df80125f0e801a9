// A run, told for people.
#pragma once

#include "sim/scenario/playback.hpp"

namespace reprise::cli {

// Events and messages in the order in which they happened. A run of like events, such as a beam's
// damage, is one line.
class Timeline {
 public:
  // Each adds to the one before. An outline fits on a screen.
  enum class Detail { outline, events, messages };

  Timeline(const Setup& setup, Detail detail) : setup_(setup), detail_(detail) {}

  void add(const Log& log);
  void print() const;

 private:
  struct Line {
    Event event;
    Tick last = 0;
    int repeats = 1;
    std::string text;  // Of a message.
  };

  void add(const Event& event);
  void add(const Sent& sent);
  std::string text_of(const Line& line) const;

  const Setup& setup_;
  Detail detail_;
  std::vector<Line> lines_;
  std::size_t left_out_ = 0;
};

void print_players(const Playback& playback);
void print_verdicts(const Scenario& scenario, std::span<const Verdict> verdicts);

}  // namespace reprise::cli

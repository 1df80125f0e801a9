// A run, told for people.
#pragma once

#include "sim/scenario/playback.hpp"

namespace reprise::cli {

// Events and messages in the order of their ticks. A run of like events, such as a beam's damage,
// is one line.
class Timeline {
 public:
  // Lines past `most_lines` are only counted.
  Timeline(const Setup& setup, std::size_t most_lines) : setup_(setup), most_lines_(most_lines) {}

  void add(const Event& event);
  void add(const Sent& sent);
  void print() const;

 private:
  struct Line {
    Event event;
    Tick last = 0;
    int repeats = 1;
    std::string text;  // Of a message.
  };

  void append(Line line);
  std::string text_of(const Line& line) const;

  const Setup& setup_;
  std::size_t most_lines_;
  std::vector<Line> lines_;
  std::size_t left_out_ = 0;
};

void print_players(const Playback& playback);
void print_verdicts(const Scenario& scenario, std::span<const Verdict> verdicts);

}  // namespace reprise::cli

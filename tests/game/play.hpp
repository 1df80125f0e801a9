#pragma once

#include <string>
#include <vector>

#include "sim/scenario/playback.hpp"
#include "tests/support/near.hpp"

namespace reprise::test {

// A scenario in YAML, played to its end and kept whole. `settings` are as for --set.
class Run {
 public:
  explicit Run(const std::string& yaml, const std::vector<std::string>& settings = {});

  double number(std::string_view metric) const;
  std::string text(std::string_view metric) const;

  std::vector<Event> events(std::string_view type, PlayerId player = 0) const;
  std::vector<Tick> ticks(std::string_view type, PlayerId player = 0) const;
  // One detail of each such event, joined by spaces.
  std::string details(std::string_view type, std::string_view name, PlayerId player = 0) const;

  const Player& player(Tick tick, PlayerId id = 0) const { return states.at(tick).players.at(id); }

  Scenario scenario;
  Playback playback;
  std::vector<State> states;
  std::vector<Event> log;
  std::vector<Sent> messages;
};

using Ticks = std::vector<Tick>;

// ana at the origin of the flat map with this ability and these inputs, then further players.
std::string solo(std::string_view ability, std::string_view inputs, std::string_view others = "",
                 double duration = 15);

}  // namespace reprise::test

template <>
struct doctest::StringMaker<reprise::test::Ticks> {
  static String convert(const reprise::test::Ticks& ticks) {
    std::string text;
    for (const reprise::Tick tick : ticks) text += std::to_string(tick) + " ";
    return text.c_str();
  }
};

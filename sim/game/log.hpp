// What a step reports. None of it feeds back into the game.
#pragma once

#include <string>
#include <vector>

#include "sim/game/messages.hpp"

namespace reprise {

struct Event {
  Tick tick = 0;
  std::string type;
  PlayerId player = nobody;
  std::vector<NamedValue> details;  // Other players stand here by name; "" is nobody.

  const Value* find(std::string_view detail) const {
    for (const NamedValue& candidate : details) {
      if (candidate.name == detail) return &candidate.value;
    }
    return nullptr;
  }
};

// The game's own types of event. Abilities declare theirs.
constexpr auto game_events = names("spawn", "use", "refused", "explode", "swing", "damage", "heal",
                                   "pickup", "death", "join", "leave", "round_start", "round_end");

struct Measure {
  PlayerId player = nobody;
  std::int32_t use = 0;     // Which of the player's, from 0.
  std::string_view metric;  // A Metric's name.
  Value value;
  bool adds = false;  // To what was measured before.
};

struct Sent {
  Tick tick = 0;
  PlayerId player = nobody;
  Message message;
  std::size_t events_before = 0;  // Of its step.
};

struct Log {
  std::vector<Event> events;
  std::vector<Measure> measures;
  std::vector<Sent> messages;
  // Keys of assumed rules outside the abilities that had a say. Kept for the whole run.
  std::vector<std::string_view> relied_on;
};

}  // namespace reprise

// A run's set-up as plain data under names, which a program of any age can read.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sim/game/setup.hpp"
#include "sim/replay/layout.hpp"

namespace reprise {

// Goes up whenever the same set-up and inputs come to give other bits.
constexpr std::uint32_t physics_revision = 1;

struct RecordedPlayer {
  std::string name;
  std::string ability;
  std::string bot;
  std::vector<Setting> settings;
  std::vector<Vec3> positions;
  std::optional<double> yaw;
  std::vector<NamedValue> values;  // Those that PlayerSetup::fields lists.
};

struct Heading {
  std::uint32_t revision = physics_revision;
  std::uint64_t seed = 1;
  std::int32_t tick_rate = 60;
  std::int32_t rounds = 0;
  Tick tick_limit = 0;  // A run with rounds may end before it.
  std::vector<Setting> rules;
  std::vector<RecordedPlayer> players;
  std::vector<std::shared_ptr<const Map>> maps;
  std::vector<std::string> event_types;  // All that the program knew.
  Layout state;
  Layout inputs;  // The entities are the players.

  Clock clock() const { return {tick_rate}; }
};

// It shares the set-up's maps.
Heading heading_of(const Simulation& simulation);

// Rules and values that are not in the heading keep their defaults. Throws an InputError if
// today's program cannot play it.
Setup setup_of(const Heading& heading);

// The same on worlds that are built already.
Setup setup_of(const Heading& heading, std::vector<std::shared_ptr<const World>> worlds);

// Today's defaults, as a heading lists them.
const std::vector<Setting>& default_rules();
const std::vector<NamedValue>& default_player_values();

const Value* find_value(std::span<const NamedValue> values, std::string_view name);

}  // namespace reprise

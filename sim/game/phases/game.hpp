// What the phases of a step work on.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/game/input.hpp"
#include "sim/game/log.hpp"
#include "sim/game/setup.hpp"
#include "sim/game/state.hpp"

namespace reprise {

// What is fixed for one player, or only lives within a step.
struct Seat {
  Kit kit;
  Controller controller;
  Tick joins;
  Tick leaves;
  Tick view_delay;
  Drive drive;
  Movement movement;
};

// Damage waits for the end of its tick, so that two players can kill each other.
struct Blow {
  PlayerId victim;
  PlayerId by;
  double amount;
  std::optional<std::int32_t> use;  // Of the attacker's ability; none for the sword.
};

struct Game {
  const Setup& setup;
  Clock clock;
  PlayerId seated = 0;  // Dividing by the size of a seat in every loop would show in the profile.
  State state;
  Log log;
  std::vector<Seat> seats;
  std::span<const Input> inputs;
  std::vector<Blow> blows;

  Tick now() const { return state.tick; }
  Tick after(double seconds) const { return state.tick + clock.ticks(seconds); }
  PlayerId players() const { return seated; }
  Player& player(PlayerId id) { return state.players[id]; }
  const Player& player(PlayerId id) const { return state.players[id]; }
  const Kit& kit(PlayerId id) const { return seats[id].kit; }
  const World& world() const { return *setup.maps[state.round.map]; }
  std::string name(PlayerId id) const { return id == nobody ? "" : setup.players[id].name; }

  // Whether the round lets abilities be used.
  bool gate_is_open() const;

  void emit(std::string_view type, PlayerId id, std::vector<NamedValue> details = {});
  void refuse(PlayerId id, std::string_view reason);
  void rely_on(std::string_view rule);
};

}  // namespace reprise

#pragma once

#include "sim/game/phases/game.hpp"
#include "sim/game/view.hpp"

namespace reprise {

// One run of the game. The set-up must outlive it.
class Simulation {
 public:
  // At tick 0, with the players placed. The log holds the events of that.
  explicit Simulation(const Setup& setup);

  const Setup& setup() const { return game_.setup; }
  const State& state() const { return game_.state; }
  const World& world() const { return game_.world(); }
  const Kit& kit(PlayerId player) const { return game_.kit(player); }
  View view(PlayerId player) const { return {game_, player}; }

  // Of the latest step.
  const Log& log() const { return game_.log; }

  bool finished() const {
    return game_.now() >= setup().ticks || state().round.phase == RoundPhase::over;
  }

  // Takes one input for each player.
  void step(std::span<const Input> inputs);

  // Goes on from a state of a run with the same set-up.
  void restore(const State& state) { game_.state = state; }

 private:
  Game game_;
};

// The names of a run's entities: "game", each player, then balls such as "ana.fireball".
std::vector<std::string> entity_names(const Simulation& simulation);

// Calls `visit` with the State, each Player and each Ball, in the order of entity_names. Their
// field lists together cover the whole state.
void visit_entities(auto& state, auto&& visit) {
  visit(state);
  for (auto& player : state.players) visit(player);
  for (auto& ball : state.balls) visit(ball);
}

}  // namespace reprise

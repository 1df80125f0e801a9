#include "sim/game/phases/game.hpp"

#include <algorithm>

namespace reprise {

bool Game::gate_is_open() const {
  const Round& round = state.round;
  return round.phase == RoundPhase::sandbox ||
         (round.phase == RoundPhase::playing &&
          now() - round.started >= clock.ticks(setup.rules.round.ability_delay));
}

void Game::emit(std::string_view type, PlayerId id, std::vector<NamedValue> details) {
  log.events.push_back({now(), std::string(type), id, std::move(details)});
}

void Game::refuse(PlayerId id, std::string_view reason) {
  ++player(id).statistics.refused;
  emit("refused", id, {{"reason", std::string(reason)}});
}

void Game::rely_on(std::string_view rule) {
  if (std::ranges::find(log.relied_on, rule) == log.relied_on.end()) log.relied_on.push_back(rule);
}

}  // namespace reprise

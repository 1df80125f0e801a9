#include "sim/game/phases/replication.hpp"

#include <algorithm>

namespace reprise {
namespace {

std::size_t ring_place(const Game& game, Tick ticks_ago) {
  const auto depth = static_cast<Tick>(game.state.recently_seen.size()) / game.players();
  return (game.now() + depth - ticks_ago) % depth * game.players();
}

}  // namespace

void replicate(Game& game) {
  if (game.state.recently_seen.empty()) return;
  const std::size_t first = ring_place(game, 0);
  for (PlayerId id = 0; id < game.players(); ++id) {
    game.state.recently_seen[first + id] = seen_of(game.player(id));
  }
}

void replicate_afresh(Game& game) {
  Tick longest = 0;
  for (const Seat& seat : game.seats) longest = std::max(longest, seat.view_delay);
  std::vector<Seen>& ring = game.state.recently_seen;
  ring.clear();
  for (Tick tick = 0; longest > 0 && tick <= longest; ++tick) {
    for (const Player& player : game.state.players) ring.push_back(seen_of(player));
  }
}

std::span<const Seen> replicated(const Game& game, Tick delay) {
  return std::span(game.state.recently_seen).subspan(ring_place(game, delay), game.players());
}

}  // namespace reprise

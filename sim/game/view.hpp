#pragma once

#include "sim/game/phases/game.hpp"
#include "sim/game/phases/replication.hpp"

namespace reprise {

// All that one client knows, and so all that a bot may read: its own character, and what is
// replicated of the rest.
class View {
 public:
  View(const Game& game, PlayerId id) : game_(game), id_(id) {}

  PlayerId id() const { return id_; }
  Tick now() const { return game_.now(); }
  Clock clock() const { return game_.clock; }
  const World& world() const { return game_.world(); }
  const Rules& rules() const { return game_.setup.rules; }
  const Kit& kit() const { return game_.kit(id_); }
  double ping() const { return game_.setup.players[id_].ping_ms / 1000; }

  std::int32_t round() const { return game_.state.round.number; }
  std::int32_t map() const { return game_.state.round.map; }
  int survivors() const { return game_.state.round.survivors; }
  double time_left() const;

  bool playing() const { return me().playing; }
  const Body& body() const { return me().body; }
  const Stance& stance() const { return me().stance; }
  double health() const { return me().health; }
  Boost boost() const { return me().boost; }
  double stamina() const { return me().stamina; }
  // Whether a press now would send Load.
  bool ability_ready() const {
    return now() >= me().client.ready_at && !me().client.load_pending && game_.gate_is_open();
  }
  Tick ready_at() const { return me().client.ready_at; }
  Prompt prompt() const { return me().client.prompt; }

  PlayerId players() const { return game_.players(); }
  // Oneself as of now, and the others as they were half a round trip ago.
  Seen seen(PlayerId other) const {
    const Tick delay = game_.seats[id_].view_delay;
    return delay == 0 || other == id_ ? seen_of(game_.player(other))
                                      : replicated(game_, delay)[other];
  }

  // Calls visit(other, seen) for the others on the map, round the roster from `first`.
  void visit_others(PlayerId first, auto&& visit) const {
    const Tick delay = game_.seats[id_].view_delay;
    const Seen* past = delay == 0 ? nullptr : replicated(game_, delay).data();
    Seen present;
    PlayerId other = first;
    for (PlayerId left = players(); left > 0;
         --left, other = other + 1 == players() ? 0 : other + 1) {
      const Seen& seen = past != nullptr ? past[other] : present = seen_of(game_.player(other));
      if (seen.playing && other != id_) visit(other, seen);
    }
  }

  const AbilityClass& ability_of(PlayerId other) const { return game_.kit(other).ability; }

  // Calls visit(owner, position, velocity) for each ball in the air.
  void visit_balls(auto&& visit) const {
    for (const Ball& ball : game_.state.balls) {
      if (ball.flying) visit(ball.owner, ball.position, ball.velocity);
    }
  }

  // By its place in Map::pickups.
  bool pickup_is_there(std::size_t index) const { return game_.state.pickups_back[index] <= now(); }

  // The point that an aim stands for.
  std::optional<Vec3> resolve(const Aim& aim) const;

 private:
  const Player& me() const { return game_.player(id_); }

  const Game& game_;
  PlayerId id_;
};

}  // namespace reprise

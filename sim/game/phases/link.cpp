#include "sim/game/phases/link.hpp"

#include <algorithm>

namespace reprise {

void send(Game& game, PlayerId id, Message message) {
  const PlayerSetup& setup = game.setup.players[id];
  Player& player = game.player(id);
  std::vector<Message>& queue =
      is_for_client(message.type) ? player.link.to_client : player.link.to_server;

  const double leg_ms = setup.ping_ms / 2 + player.link.jitter.unit() * setup.jitter_ms;
  message.arrives = game.after(leg_ms / 1000);
  if (!queue.empty()) message.arrives = std::max(message.arrives, queue.back().arrives);
  message.root = player.body.position;
  queue.push_back(message);
  game.log.messages.push_back({game.now(), id, message, game.log.events.size()});
}

}  // namespace reprise

#include "sim/game/phases/exchange.hpp"

#include "sim/game/phases/client.hpp"
#include "sim/game/phases/link.hpp"
#include "sim/game/phases/manager.hpp"

namespace reprise {
namespace {

// At ping 0 every answer is due at once, so a whole exchange fits in one call.
[[gnu::noinline]] void deliver_all_due(Game& game, PlayerId id) {
  Link& link = game.player(id).link;
  while (true) {
    if (const std::optional<Message> request = receive(link.to_server, game.now())) {
      manager_receives(game, id, *request);
    } else if (const std::optional<Message> reply = receive(link.to_client, game.now())) {
      client_receives(game, id, *reply);
    } else {
      return;
    }
  }
}

void deliver(Game& game, PlayerId id) {
  const Link& link = game.player(id).link;
  if (!link.to_server.empty() || !link.to_client.empty()) deliver_all_due(game, id);
}

}  // namespace

// Deadlines come first, so that a full charge launches before a release in the same tick, and a
// click counts in the tick in which its wind-up ends.
void exchange_messages(Game& game) {
  for (PlayerId id = 0; id < game.players(); ++id) {
    if (game.player(id).playing) manager_acts(game, id);
    deliver(game, id);
    client_acts(game, id);
    deliver(game, id);
  }
}

}  // namespace reprise

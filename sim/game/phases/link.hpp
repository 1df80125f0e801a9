// The simulated network: reliable, ordered, and late.
#pragma once

#include "sim/game/phases/game.hpp"

namespace reprise {

void send(Game& game, PlayerId id, Message message);

// Takes the first message of a queue, if it has arrived.
inline std::optional<Message> receive(std::vector<Message>& queue, Tick now) {
  if (queue.empty() || queue.front().arrives > now) return std::nullopt;
  Message message = queue.front();
  queue.erase(queue.begin());
  return message;
}

}  // namespace reprise

#include "sim/game/phases/sword.hpp"

#include "sim/core/trig.hpp"
#include "sim/game/phases/damage.hpp"

namespace reprise {

void swing_swords(Game& game) {
  for (PlayerId id = 0; id < game.players(); ++id) {
    Player& player = game.player(id);
    const SwordRules& sword = game.kit(id).sword;
    if (game.inputs[id].sword && player.playing && game.now() >= player.swings_at) {
      player.swings_at = game.after(sword.interval);
      player.sword_strikes.add(game.after(sword.windup));
      game.emit("swing", id);
    }
    while (player.sword_strikes.take(game.now())) {
      const Body& body = player.body;
      const Box blade{body.position + facing_of(body.yaw) * sword.reach, sword.size, body.yaw};
      strike(game, id, blade, sword.damage, std::nullopt);
    }
  }
}

}  // namespace reprise

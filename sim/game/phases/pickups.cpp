#include "sim/game/phases/pickups.hpp"

#include <algorithm>

#include "sim/game/phases/damage.hpp"

namespace reprise {
namespace {

void clear_cooldown(Player& player) {
  player.client.ready_at = player.manager.ready_at = 0;
  // A Use that is still on its way must not start it again.
  if (!player.client.owes_use && !player.manager.loading) player.manager.stamped = true;
}

void give(Game& game, PlayerId id, const Pickup& pickup) {
  const PickupRules& rules = game.kit(id).pickups;
  Player& player = game.player(id);
  game.emit("pickup", id,
            {{"kind", std::string(name_of(pickup.kind))}, {"position", pickup.position}});
  game.rely_on("pickups.radius");
  game.rely_on("pickups.respawn");
  if (pickup.kind == PickupKind::health) {
    heal(game, id, rules.heal);
  } else if (pickup.kind == PickupKind::ability) {
    clear_cooldown(player);
  } else {
    player.boost = pickup.kind == PickupKind::strength ? Boost::strength : Boost::speed;
    player.boost_until = game.after(rules.duration);
  }
}

}  // namespace

// All who reach one in the same tick get it, so that the roster's order decides nothing.
void take_pickups(Game& game) {
  const std::vector<Pickup>& pickups = game.world().map().pickups;
  std::vector<Tick>& back = game.state.pickups_back;
  std::vector<std::pair<std::size_t, Tick>> taken;
  for (PlayerId id = 0; id < game.players(); ++id) {
    Player& player = game.player(id);
    if (!player.playing) continue;
    if (game.now() >= player.boost_until) player.boost = Boost::none;

    const PickupRules& rules = game.kit(id).pickups;
    const double near = rules.radius + body_reach;
    for (std::size_t i = 0; i < pickups.size(); ++i) {
      const Vec3& place = pickups[i].position;
      if (std::abs(place.x() - player.body.position.x()) > near || back[i] > game.now()) continue;
      if (body_boxes_in(Sphere{place, rules.radius}, player.body) == 0) continue;
      give(game, id, pickups[i]);
      taken.emplace_back(i, game.after(rules.respawn));
    }
  }
  for (const auto& [index, tick] : taken) back[index] = std::max(back[index], tick);
}

}  // namespace reprise

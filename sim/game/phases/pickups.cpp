#include "sim/game/phases/pickups.hpp"

#include <algorithm>

#include "sim/game/phases/crowd.hpp"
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
  for (PlayerId id = 0; id < game.players(); ++id) {
    Player& player = game.player(id);
    if (game.now() >= player.boost_until) player.boost = Boost::none;
  }

  const std::vector<Pickup>& pickups = game.world().map().pickups;
  if (pickups.empty()) return;
  double reach = 0;
  for (const Seat& seat : game.seats) reach = std::max(reach, seat.kit.pickups.radius + body_reach);
  const Crowd crowd(game);
  for (std::size_t i = 0; i < pickups.size(); ++i) {
    Tick& back = game.state.pickups_back[i];
    if (back > game.now()) continue;
    const Vec3& place = pickups[i].position;
    crowd.visit_near(place, reach, 0, [&](PlayerId id) {
      const PickupRules& rules = game.kit(id).pickups;
      if (body_boxes_in(Sphere{place, rules.radius}, game.player(id).body) == 0) return;
      give(game, id, pickups[i]);
      back = std::max(back, game.after(rules.respawn));
    });
  }
}

}  // namespace reprise

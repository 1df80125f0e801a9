#include "sim/game/phases/damage.hpp"

#include <algorithm>

#include "sim/game/phases/presence.hpp"

namespace reprise {
namespace {

// 125 ticks of 0.8 must kill, although their sum rounds to a hair under 100.
constexpr double no_health = 1e-9;

// How far from a zone's centre the root of a body in it can be.
double reach_of(const Box& zone) { return zone.size.norm() / 2 + body_reach; }
double reach_of(const Sphere& zone) { return zone.radius + body_reach; }

void queue_blows(Game& game, PlayerId by, const auto& zone, double damage, int most_boxes,
                 std::optional<std::int32_t> use) {
  if (game.player(by).boost == Boost::strength) damage *= game.kit(by).pickups.more_damage;
  const double reach = reach_of(zone);
  for (PlayerId victim = 0; victim < game.players(); ++victim) {
    const Player& player = game.player(victim);
    if ((player.body.position - zone.centre).squaredNorm() > reach * reach) continue;
    if (victim == by || !player.playing) continue;
    const int boxes = std::min(body_boxes_in(zone, player.body), most_boxes);
    if (boxes > 0) game.blows.push_back({victim, by, damage * boxes, use});
  }
}

std::string cause_of(const Game& game, const Blow& blow) {
  return blow.use ? game.kit(blow.by).ability.name : "sword";
}

void land(Game& game, const Blow& blow) {
  Player& victim = game.player(blow.victim);
  victim.health -= blow.amount;
  victim.statistics.damage_taken += blow.amount;
  game.player(blow.by).statistics.damage_dealt += blow.amount;
  game.emit("damage", blow.victim,
            {{"by", game.name(blow.by)}, {"amount", blow.amount}, {"cause", cause_of(game, blow)}});
  if (blow.use) {
    game.log.measures.push_back({blow.by, *blow.use, damage_metric.name, blow.amount, true});
    game.log.measures.push_back({blow.by, *blow.use, hits_metric.name, 1.0, true});
  }
}

void die(Game& game, PlayerId id, PlayerId by, std::string cause) {
  Player& player = game.player(id);
  player.health = 0;
  player.alive = false;
  ++player.statistics.deaths;
  if (by != nobody) ++game.player(by).statistics.kills;
  game.emit(
      "death", id,
      {{"by", game.name(by)}, {"cause", std::move(cause)}, {"position", player.body.position}});
  withdraw(game, id);
}

// The kill goes to the heaviest blow of the tick.
void die_of_blows(Game& game, PlayerId id) {
  const Blow& heaviest = *std::ranges::max_element(
      game.blows, {}, [id](const Blow& blow) { return blow.victim == id ? blow.amount : -1; });
  die(game, id, heaviest.by, cause_of(game, heaviest));
}

}  // namespace

void strike(Game& game, PlayerId by, const Box& zone, double damage,
            std::optional<std::int32_t> use) {
  queue_blows(game, by, zone, damage, 1, use);
}

void strike(Game& game, PlayerId by, const Sphere& zone, double damage, std::int32_t use) {
  queue_blows(game, by, zone, damage, 1, use);
}

void burn(Game& game, PlayerId by, const Box& zone, double damage, std::int32_t use) {
  queue_blows(game, by, zone, damage, body_boxes, use);
}

double heal(Game& game, PlayerId id, double amount) {
  Player& player = game.player(id);
  const double gained = std::min(amount, game.kit(id).character.max_health - player.health);
  player.health += gained;
  game.emit("heal", id, {{"amount", gained}});
  return gained;
}

void land_damage(Game& game) {
  for (const Blow& blow : game.blows) land(game, blow);
  for (PlayerId id = 0; id < game.players(); ++id) {
    Player& player = game.player(id);
    if (!player.playing) continue;
    const CharacterRules& rules = game.kit(id).character;
    if (player.health <= no_health) {
      die_of_blows(game, id);
    } else if (game.seats[id].movement.touched_lethal_part) {
      die(game, id, nobody, "lava");
    } else if (player.body.position.y() < game.setup.rules.physics.kill_height) {
      die(game, id, nobody, "fell");
    } else if (rules.regeneration > 0) {
      player.health =
          std::min(rules.max_health, player.health + rules.regeneration / game.clock.rate);
    }
  }
  game.blows.clear();
}

}  // namespace reprise

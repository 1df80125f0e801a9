#include "sim/game/phases/presence.hpp"

#include <algorithm>

#include "sim/core/trig.hpp"
#include "sim/game/phases/manager.hpp"

namespace reprise {
namespace {

// In the order in which the roster takes them.
std::vector<Spawn> spawn_points(const Game& game, int count) {
  const SpawnRules& rules = game.setup.rules.spawn;
  std::vector<Spawn> points = place_spawns(game.world(), rules.layout, count);
  if (rules.order == SpawnOrder::shuffled) {
    Random random(game.setup.seed, "spawn", game.state.round.number);
    for (int i = count - 1; i > 0; --i) std::swap(points[i], points[random.below(i + 1)]);
  }
  std::rotate(points.begin(), points.begin() + rules.offset % count, points.end());
  return points;
}

void place(Game& game, PlayerId id, const Vec3& position, double yaw) {
  const PlayerSetup& setup = game.setup.players[id];
  const CharacterRules& rules = game.kit(id).character;
  Player& player = game.player(id);
  player.body = {.position = without_negative_zero(position),
                 .velocity = without_negative_zero(setup.velocity),
                 .yaw = without_negative_zero(wrap_degrees(setup.yaw.value_or(yaw)))};
  game.seats[id].controller.settle(game.world(), player.body);
  if (setup.velocity.y() > 0) launch(player.body, setup.velocity);
  player.health = std::min(setup.health, rules.max_health);
  player.stamina = rules.stamina;
  player.alive = player.playing = true;
  ++game.state.round.survivors;
}

}  // namespace

void spawn(Game& game, std::span<const PlayerId> players, std::span<const PlayerId> roster) {
  std::vector<Spawn> points;  // Only if somebody needs one: a map may have no base.
  for (const PlayerId id : players) {
    const std::vector<Vec3>& positions = game.setup.players[id].positions;
    if (!positions.empty()) {
      place(game, id, positions[game.state.round.map], 0);
      game.emit("spawn", id, {{"position", game.player(id).body.position}});
      continue;
    }
    if (points.empty()) points = spawn_points(game, static_cast<int>(roster.size()));
    const Spawn& point = points[std::ranges::find(roster, id) - roster.begin()];
    place(game, id, point.position, point.yaw);
    std::vector<NamedValue> details{{"position", point.position}, {"point", point.point}};
    if (point.hit) details.push_back({"hit", point.hit->position});
    game.emit("spawn", id, std::move(details));
  }
}

void withdraw(Game& game, PlayerId id) {
  Player& player = game.player(id);
  clean_up_ability(game, id);
  player.playing = false;
  --game.state.round.survivors;
  player.boost = Boost::none;
  player.sword_strikes = {};
  player.client = {.ability_down = player.client.ability_down,
                   .click_down = player.client.click_down};
  player.manager = {};
  player.link = {.jitter = player.link.jitter};
}

}  // namespace reprise

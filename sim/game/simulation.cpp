#include "sim/game/simulation.hpp"

#include "sim/core/error.hpp"
#include "sim/game/phases/balls.hpp"
#include "sim/game/phases/damage.hpp"
#include "sim/game/phases/exchange.hpp"
#include "sim/game/phases/manager.hpp"
#include "sim/game/phases/movement.hpp"
#include "sim/game/phases/pickups.hpp"
#include "sim/game/phases/replication.hpp"
#include "sim/game/phases/round.hpp"
#include "sim/game/phases/sword.hpp"

namespace reprise {
namespace {

void seat_player(Game& game, const PlayerSetup& setup) {
  const PlayerId id = game.seated++;
  Kit kit = kit_of(game.setup.rules, setup);
  const AbilityKind& kind = kit.ability.kind();

  Player& player = game.state.players.emplace_back();
  player.ability = kind.idle;
  player.statistics.coins = game.setup.rules.round.starting_coins;
  player.link.jitter = Random(game.setup.seed, "jitter", id);
  if (kind.throws_balls) {
    game.state.balls.insert(game.state.balls.end(), balls_per_player, Ball{.owner = id});
  }

  Controller controller(game.setup.rules.physics, kit.character);
  game.seats.push_back({std::move(kit), std::move(controller), game.clock.ticks(setup.joins),
                        game.clock.ticks(setup.leaves), game.clock.ticks(setup.ping_ms / 2000)});
}

}  // namespace

Simulation::Simulation(const Setup& setup) : game_{setup, setup.rules.clock()} {
  if (setup.players.size() > limits::players) throw InputError("there are too many players");
  game_.seats.reserve(setup.players.size());
  game_.state.players.reserve(setup.players.size());
  for (const PlayerSetup& player : setup.players) seat_player(game_, player);
  open_server(game_);
  begin_round_tick(game_);
}

// Each phase is done for all players before the next begins, so the roster's order favours nobody.
void Simulation::step(std::span<const Input> inputs) {
  game_.inputs = inputs;
  game_.log.events.clear();
  game_.log.measures.clear();
  game_.log.messages.clear();

  begin_round_tick(game_);
  replicate(game_);
  turn_characters(game_);
  exchange_messages(game_);
  swing_swords(game_);
  move_characters(game_);
  follow_moves(game_);
  fly_balls(game_);
  take_pickups(game_);
  land_damage(game_);
  end_round_tick(game_);
  ++game_.state.tick;
}

std::vector<std::string> entity_names(const Simulation& simulation) {
  std::vector<std::string> entities{"game"};
  for (const PlayerSetup& player : simulation.setup().players) entities.push_back(player.name);
  const std::vector<Ball>& balls = simulation.state().balls;
  for (std::size_t i = 0; i < balls.size(); ++i) {
    const PlayerId owner = balls[i].owner;
    const std::size_t place = i % balls_per_player;
    entities.push_back(simulation.setup().players[owner].name + "." +
                       std::string(simulation.kit(owner).ability.kind().name) +
                       (place == 0 ? "" : std::to_string(place + 1)));
  }
  return entities;
}

}  // namespace reprise

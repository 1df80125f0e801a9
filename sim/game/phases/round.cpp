#include "sim/game/phases/round.hpp"

#include <algorithm>
#include <numeric>

#include "sim/game/phases/presence.hpp"
#include "sim/game/phases/replication.hpp"

namespace reprise {
namespace {

void set_out_pickups(Game& game) {
  game.state.pickups_back.assign(game.world().map().pickups.size(), 0);
}

// In a sandbox they are placed at once, each on the point of their place in the whole roster.
void spawn_newcomers(Game& game, std::span<const PlayerId> newcomers) {
  std::vector<PlayerId> everyone(game.players());
  std::iota(everyone.begin(), everyone.end(), 0);
  spawn(game, newcomers, everyone);
  if (game.now() == 0) replicate_afresh(game);
}

void join_and_leave(Game& game) {
  std::vector<PlayerId> newcomers;
  for (PlayerId id = 0; id < game.players(); ++id) {
    Player& player = game.player(id);
    const bool due = game.now() >= game.seats[id].joins && game.now() < game.seats[id].leaves;
    if (due == player.connected) continue;
    player.connected = due;
    if (game.now() > 0) game.emit(due ? "join" : "leave", id);
    if (due) newcomers.push_back(id);
    if (player.playing) withdraw(game, id);
    player.alive = false;
  }
  if (!newcomers.empty() && game.state.round.phase == RoundPhase::sandbox) {
    spawn_newcomers(game, newcomers);
  }
}

void start_round(Game& game, std::span<const PlayerId> roster) {
  Round& round = game.state.round;
  const std::int32_t number = round.number + 1;
  const auto maps = static_cast<int>(game.setup.maps.size());
  round = {.phase = RoundPhase::playing,
           .number = number,
           .map = Random(game.setup.seed, "map", number).below(maps),
           .starters = static_cast<std::int32_t>(roster.size()),
           .started = game.now()};
  if (number > 1) game.rely_on("round.intermission");
  game.emit("round_start", nobody,
            {{"number", static_cast<double>(number)},
             {"map", game.world().map().name},
             {"players", static_cast<double>(round.starters)}});
  // The last map is gone, and its parts' numbers with it.
  for (Player& player : game.state.players) player.body.standing_on = PartId::none;
  set_out_pickups(game);
  spawn(game, roster, roster);
  replicate_afresh(game);
}

void wait_for_players(Game& game) {
  std::vector<PlayerId> roster;
  int expected = 0;
  for (PlayerId id = 0; id < game.players(); ++id) {
    if (game.player(id).connected) roster.push_back(id);
    if (game.now() < game.seats[id].leaves) ++expected;
  }
  const int needed = game.setup.rules.round.min_players;
  if (std::ssize(roster) >= needed) return start_round(game, roster);
  game.rely_on("round.min_players");
  if (expected < needed) game.state.round.phase = RoundPhase::over;
}

void pay_winner(Game& game) {
  Round& round = game.state.round;
  const auto survivor = std::ranges::find(game.state.players, true, &Player::playing);
  round.winner = static_cast<PlayerId>(survivor - game.state.players.begin());
  ++survivor->statistics.wins;
  survivor->statistics.coins += game.setup.rules.round.reward_per_starter * round.starters;
}

void end_round(Game& game) {
  Round& round = game.state.round;
  const int survivors = round.survivors;
  if (survivors == 1) pay_winner(game);
  for (PlayerId id = 0; id < game.players(); ++id) {
    if (game.player(id).playing) withdraw(game, id);
  }
  for (Ball& ball : game.state.balls) ball = {.owner = ball.owner};
  round.survivors = survivors;
  round.ended = game.now() + 1;
  round.phase = round.number < game.setup.rounds ? RoundPhase::intermission : RoundPhase::over;
  game.emit("round_end", nobody,
            {{"winner", game.name(round.winner)},
             {"length", game.clock.seconds(round.ended - round.started)}});
}

}  // namespace

void open_server(Game& game) {
  game.state.round.phase = game.setup.rounds == 0 ? RoundPhase::sandbox : RoundPhase::waiting;
  set_out_pickups(game);
  replicate_afresh(game);
}

void begin_round_tick(Game& game) {
  join_and_leave(game);
  Round& round = game.state.round;
  if (round.phase == RoundPhase::intermission &&
      game.now() - round.ended >= game.clock.ticks(game.setup.rules.round.intermission)) {
    round.phase = RoundPhase::waiting;
  }
  if (round.phase == RoundPhase::waiting) wait_for_players(game);
}

void end_round_tick(Game& game) {
  const Round& round = game.state.round;
  if (round.phase != RoundPhase::playing) return;
  // Somebody who starts alone plays on until they die or the time is up.
  const bool decided = round.survivors <= (round.starters > 1 ? 1 : 0);
  const Tick played = game.now() + 1 - round.started;
  if (decided || played >= game.clock.ticks(game.setup.rules.round.time_limit)) end_round(game);
}

}  // namespace reprise

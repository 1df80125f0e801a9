#include "sim/extract/footage.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "sim/scenario/playback.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

constexpr double longest_lead_in = 30;  // s

// Whether position, velocity, yaw and health say all there is to say of a player.
bool is_at_ease(const State& state, PlayerId id) {
  const Player& player = state.players[id];
  const ClientState& client = player.client;
  const auto is_theirs = [id](const Ball& ball) { return ball.flying && ball.owner == id; };
  return phase_of(player.ability) == 0 && player.boost == Boost::none && !client.load_pending &&
         !client.owes_use && !client.ability_down && player.link.to_server.empty() &&
         player.link.to_client.empty() && player.sword_strikes.empty() &&
         player.swings_at <= state.tick && player.body.jump_substeps == 0 &&
         !player.body.climbing && std::ranges::none_of(state.balls, is_theirs);
}

bool is_rested(const Simulation& simulation, PlayerId id) {
  const Player& player = simulation.state().players[id];
  return player.stamina == simulation.kit(id).character.stamina && player.body.grounded &&
         player.body.velocity.y() == 0;
}

struct Opening {
  Tick tick = 0;
  std::vector<PlayerId> players;
  bool is_in_action = false;
};

// Those of the moment's players who are on the map.
std::vector<PlayerId> cast_on_the_map(const State& state, const Moment& moment) {
  std::vector<PlayerId> cast;
  for (PlayerId id = 0; id < std::ssize(state.players); ++id) {
    const bool wanted = moment.players.empty() || std::ranges::count(moment.players, id) > 0;
    if (wanted && state.players[id].playing) cast.push_back(id);
  }
  return cast;
}

// Finds the latest tick up to the moment's start at which all its players were at ease. The
// moment's own start has to do if one of them has spawned since, or if that was long ago.
Opening find_opening(const Scenario& run, const Moment& moment, Start start, const Place& place) {
  Playback playback(run);
  const State& state = playback.simulation().state();
  const auto seconds = [&] { return short_text(run.setup.rules.clock().seconds(state.tick)); };
  std::optional<Opening> latest;
  std::vector<PlayerId> cast;
  for (std::int32_t round = 0;; playback.step()) {
    if (playback.finished()) {
      fail(place, fmt::format("the run is over at {} s; give an earlier --from", seconds()));
    }
    cast = cast_on_the_map(state, moment);
    const bool new_round = std::exchange(round, state.round.number) != state.round.number;
    if (new_round || (latest && !std::ranges::includes(latest->players, cast))) latest.reset();
    const auto at_ease = [&](PlayerId id) {
      return is_at_ease(state, id) &&
             (start != Start::rested || is_rested(playback.simulation(), id));
    };
    if (std::ranges::all_of(cast, at_ease)) latest = {state.tick, cast};
    if (state.tick == moment.from) break;
  }
  for (const PlayerId id : moment.players) {
    if (state.players[id].playing) continue;
    fail(place, fmt::format("{} is not on the map at {} s; give another --from, or leave them out",
                            in_quotes(run.setup.players[id].name), seconds()));
  }
  if (cast.empty()) {
    fail(place, fmt::format("nobody is on the map at {} s; give another --from", seconds()));
  }
  if (latest && run.setup.rules.clock().seconds(moment.from - latest->tick) <= longest_lead_in)
    return *latest;
  return {moment.from, cast, true};
}

class Camera {
 public:
  Camera(const Scenario& run, const Opening& opening)
      : playback_(run), roles_(run.setup.players.size(), nobody) {
    while (state().tick < opening.tick) playback_.step();
    footage_ = {.from = opening.tick, .map = state().round.map};
    for (const PlayerId id : opening.players) {
      roles_[id] = static_cast<PlayerId>(footage_.players.size());
      footage_.players.push_back({id, state().players[id]});
      footage_.scene.extend(state().players[id].body.position);
    }
    cooling_.assign(opening.players.size(), true);
    const std::vector<Pickup>& pickups = playback_.simulation().world().map().pickups;
    for (std::size_t i = 0; i < pickups.size(); ++i) {
      if (state().pickups_back[i] <= opening.tick) footage_.pickups.push_back(pickups[i]);
    }
  }

  Footage film_until(Tick end) {
    const RoundPhase phase = state().round.phase;
    while (state().tick < end && !playback_.finished() && state().round.phase == phase) film_step();
    footage_.to = state().tick;
    for (PlayerFootage& player : footage_.players) player.last = state().players[player.id];
    for (const std::string& name : outsiders_)
      footage_.remarks.push_back(printable(name) + " is left out, but does damage in this moment");
    return std::move(footage_);
  }

 private:
  const State& state() const { return playback_.simulation().state(); }

  void film_step() {
    std::vector<bool> ready;
    ready.reserve(footage_.players.size());
    for (const PlayerFootage& player : footage_.players)
      ready.push_back(playback_.simulation().view(player.id).ability_ready());
    const State before = state();
    playback_.step();
    for (std::size_t role = 0; role < footage_.players.size(); ++role) {
      PlayerFootage& player = footage_.players[role];
      Input input = recast(playback_.inputs()[player.id], before);
      // The new scenario starts without a cooldown, so presses that the old one swallowed stay out.
      const bool fresh_press =
          input.ability == Key::again || !before.players[player.id].client.ability_down;
      if (ready[role] && (input.ability == Key::up || fresh_press)) cooling_[role] = false;
      if (cooling_[role]) input.ability = Key::up;
      player.inputs.push_back(before.players[player.id].playing ? input : Input());
      player.path.push_back(state().players[player.id].body.position);
      take_in(player);
    }
    for (const Ball& ball : state().balls) {
      if (ball.flying && roles_[ball.owner] != nobody) footage_.scene.extend(ball.position);
    }
    for (const Event& event : playback_.simulation().log().events) count(event);
  }

  // An aim at a player who is left out becomes an aim at where they were.
  Input recast(Input input, const State& before) const {
    Aim& aim = input.aim;
    if (aim.at != AimAt::player || roles_[aim.player] != nobody) return input;
    const Body& target = before.players[aim.player].body;
    aim = {.at = AimAt::point,
           .point = target.position + aim.point + aim.lead * horizontal(target.velocity)};
    return input;
  }

  void take_in(const PlayerFootage& player) {
    const Hint hint = hint_of(playback_.simulation().kit(player.id).ability.rules);
    const bool beams =
        hint.effect == Hint::Effect::beam && phase_of(state().players[player.id].ability) != 0;
    const Vec3 reach = beams ? Vec3(hint.reach, 0, hint.reach) : Vec3::Zero();
    footage_.scene.extend(Vec3(player.path.back() - reach))
        .extend(Vec3(player.path.back() + reach));
  }

  void count(const Event& event) {
    if (event.player == nobody || roles_[event.player] == nobody) return;
    ++footage_.players[roles_[event.player]].events[event.type];
    const Value* by = event.find("by");
    const std::vector<PlayerSetup>& roster = playback_.simulation().setup().players;
    for (std::size_t id = 0; by != nullptr && id < roster.size(); ++id) {
      if (roles_[id] == nobody && *by == Value(roster[id].name)) outsiders_.insert(roster[id].name);
    }
  }

  Playback playback_;
  std::vector<PlayerId> roles_;  // Each player's place in the footage.
  std::vector<bool> cooling_;
  std::set<std::string> outsiders_;
  Footage footage_;
};

}  // namespace

Footage film(const Scenario& run, const Moment& moment, Start start, const Place& place) {
  const Opening opening = find_opening(run, moment, start, place);
  Footage footage = Camera(run, opening).film_until(moment.to);
  if (opening.is_in_action && start == Start::between_actions) {
    footage.remarks.emplace_back(
        "it starts in the middle of somebody's action, which is lost; fewer --players may help");
  }
  if (footage.from < moment.from) {
    footage.remarks.push_back(
        fmt::format("it starts at {} s, the last time that nobody was in the middle of an action",
                    short_text(run.setup.rules.clock().seconds(footage.from))));
  }
  return footage;
}

}  // namespace reprise

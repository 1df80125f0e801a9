// The whole game at one tick, as one value: a copy is a snapshot.
#pragma once

#include <vector>

#include "sim/abilities/contract/catalogue.hpp"
#include "sim/abilities/contract/timers.hpp"
#include "sim/game/messages.hpp"

namespace reprise {

enum class Boost { none, strength, speed };
constexpr auto names_of(Boost) { return names("none", "strength", "speed"); }

struct Statistics {
  std::int32_t uses = 0;
  std::int32_t refused = 0;
  std::int32_t kills = 0;
  std::int32_t deaths = 0;
  std::int32_t wins = 0;
  double damage_dealt = 0;
  double damage_taken = 0;
  double coins = 0;

  void fields(auto& field) {
    field("uses", uses);
    field("refused", refused);
    field("kills", kills);
    field("deaths", deaths);
    field("wins", wins);
    field("damage_dealt", damage_dealt);
    field("damage_taken", damage_taken);
    field("coins", coins);
  }
};

struct Player {
  Body body;
  double health = 0;
  bool alive = false;    // Stays true for those who outlive a round.
  bool playing = false;  // Alive, and on the map now.
  double stamina = 0;
  Boost boost = Boost::none;
  Stance stance;
  AbilityState ability;
  Statistics statistics;

  bool connected = false;
  Tick boost_until = 0;
  Tick refills_at = 0;
  Tick swings_at = 0;
  Timers sword_strikes;
  ClientState client;
  ManagerState manager;
  Link link;

  void fields(auto& field) {
    body.fields(field);
    field("health", health);
    field("alive", alive);
    field("playing", playing);
    field("stamina", stamina);
    field("boost", boost);
    stance.fields(field);
    // A player's kind of ability never changes, so neither does this list.
    std::visit([&](auto& kind) { field("ability", kind); }, ability);
    statistics.fields(field);
    field.internal("connected", connected);
    field.internal("boost_until", boost_until);
    field.internal("refills_at", refills_at);
    field.internal("swings_at", swings_at);
    field.internal("sword_strikes", sword_strikes);
    field.internal("client", client);
    field.internal("manager", manager);
    field.internal("link", link);
  }
};

// A thrower has this many places for balls, so that a run's recorded fields never change. One more
// throw takes the place of the oldest.
constexpr int balls_per_player = 4;

struct Ball {
  bool flying = false;
  Vec3 position = Vec3::Zero();
  Vec3 velocity = Vec3::Zero();

  PlayerId owner = nobody;
  std::int32_t use = 0;  // Which of the owner's, from 0.
  Tick thrown = 0;
  Flight flight;

  void fields(auto& field) {
    field("flying", flying);
    field("position", position);
    field("velocity", velocity);
    field.internal("owner", owner);
    field.internal("use", use);
    field.internal("thrown", thrown);
    field.internal("flight", flight);
  }
};

// What is replicated of a player: all that another client can know.
struct Seen {
  Body body;
  double health = 0;
  bool playing = false;
  bool busy = false;
  Boost boost = Boost::none;
  std::int32_t phase = 0;  // Into AbilityKind::phases; 0 is idle.

  void fields(auto& field) {
    field.internal("body", body);
    field.internal("health", health);
    field.internal("playing", playing);
    field.internal("busy", busy);
    field.internal("boost", boost);
    field.internal("phase", phase);
  }
};

inline Seen seen_of(const Player& player) {
  return {player.body,        player.health, player.playing,
          player.stance.busy, player.boost,  phase_of(player.ability)};
}

enum class RoundPhase { sandbox, waiting, playing, intermission, over };
constexpr auto names_of(RoundPhase) {
  return names("sandbox", "waiting", "playing", "intermission", "over");
}

struct Round {
  RoundPhase phase = RoundPhase::sandbox;
  std::int32_t number = 0;  // From 1.
  std::int32_t map = 0;     // Into Setup::maps. A PartId is one of this map's.
  std::int32_t starters = 0;
  std::int32_t survivors = 0;
  Tick started = 0;
  Tick ended = 0;
  PlayerId winner = nobody;

  void fields(auto& field) {
    field("phase", phase);
    field("number", number);
    field("map", map);
    field("survivors", survivors);
    field.internal("starters", starters);
    field.internal("started", started);
    field.internal("ended", ended);
    field.internal("winner", winner);
  }
};

struct State {
  Tick tick = 0;
  Round round;
  std::vector<Player> players;
  std::vector<Ball> balls;          // balls_per_player for each thrower, in the roster's order.
  std::vector<Tick> pickups_back;   // When each of the map's pick-ups is there again.
  std::vector<Seen> recently_seen;  // A ring of past ticks, as long as the worst ping needs.

  // Those of the entity "game". Players and balls are entities of their own.
  void fields(auto& field) {
    field("round", round);
    field.internal("tick", tick);
    field.internal("pickups_back", pickups_back);
    field.internal("recently_seen", recently_seen);
  }
};

}  // namespace reprise

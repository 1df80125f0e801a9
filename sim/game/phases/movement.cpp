#include "sim/game/phases/movement.hpp"

#include <algorithm>

#include "sim/core/trig.hpp"
#include "sim/game/phases/crowd.hpp"

namespace reprise {
namespace {

// Gives the factor on walk speed. Stamina does not refill while the key is held.
double sprint(Game& game, PlayerId id) {
  const CharacterRules& rules = game.kit(id).character;
  const Input& input = game.inputs[id];
  Player& player = game.player(id);
  if (input.sprint && !player.stance.busy && input.move.squaredNorm() > 0) {
    player.refills_at = game.after(rules.stamina_delay) + 1;
    if (player.stamina <= 0) return 1;
    player.stamina = std::max(0.0, player.stamina - rules.stamina_drain / game.clock.rate);
    return rules.sprint_factor;
  }
  if (player.stamina < rules.stamina && game.now() >= player.refills_at) {
    player.stamina =
        std::min(rules.stamina, player.stamina + rules.stamina_refill / game.clock.rate);
  }
  return 1;
}

void set_drive(Game& game, PlayerId id) {
  const Player& player = game.player(id);
  const Stance& stance = player.stance;
  const double boost = player.boost == Boost::speed ? game.kit(id).pickups.more_speed : 1;
  Drive& drive = game.seats[id].drive;
  drive.wish = game.inputs[id].move;
  drive.speed_factor = stance.more_speed * boost * sprint(game, id);
  drive.jump = game.inputs[id].jump && stance.can_jump;
  drive.holds_facing = stance.holds_facing;
  drive.pinned = stance.pinned;
  drive.mover = stance.pulled ? std::optional(stance.mover) : std::nullopt;
  drive.push = Vec3::Zero();
}

// Each of two overlapping characters gives way by half, along the line between them.
void push_apart(Game& game, PlayerId a, PlayerId b) {
  const Vec3 between = game.player(b).body.position - game.player(a).body.position;
  const double width = 2 * body_half_size().x();
  const double distance = horizontal(between).norm();
  if (distance >= width || std::abs(between.y()) >= 2 * body_half_size().y()) return;
  const Vec3 way = distance > 0 ? Vec3(horizontal(between) / distance) : Vec3::UnitX();
  const auto share = [&](PlayerId id) {
    return std::min((width - distance) / 2, game.kit(id).character.push_speed / game.clock.rate);
  };
  game.seats[a].drive.push -= way * share(a);
  game.seats[b].drive.push += way * share(b);
  game.rely_on("character.push_speed");
}

void push_characters(Game& game) {
  const double width = 2 * body_half_size().x();
  const Crowd crowd(game);
  for (PlayerId id = 0; id + 1 < game.players(); ++id) {
    if (!game.player(id).playing) continue;
    crowd.visit_near(game.player(id).body.position, width, id + 1,
                     [&](PlayerId other) { push_apart(game, id, other); });
  }
}

// Air control was recorded at walking speeds only, and jump power rests on one report.
void note_assumptions(Game& game, PlayerId id) {
  const CharacterRules& rules = game.kit(id).character;
  const Body& body = game.player(id).body;
  const double walking = 1.01 * rules.walk_speed;
  if (horizontal(body.velocity).squaredNorm() > walking * walking && !game.seats[id].drive.mover) {
    game.rely_on("character.air_acceleration");
  }
  if (rules.use_jump_power && game.seats[id].drive.jump)
    game.rely_on("character.jump_power_factor");
}

}  // namespace

void turn_characters(Game& game) {
  for (PlayerId id = 0; id < game.players(); ++id) {
    Player& player = game.player(id);
    if (game.inputs[id].turns && player.playing && !player.stance.holds_facing &&
        !player.stance.pinned) {
      player.body.yaw = without_negative_zero(wrap_degrees(game.inputs[id].yaw));
    }
  }
}

void move_characters(Game& game) {
  for (PlayerId id = 0; id < game.players(); ++id) {
    if (game.player(id).playing) set_drive(game, id);
  }
  push_characters(game);
  for (PlayerId id = 0; id < game.players(); ++id) {
    Player& player = game.player(id);
    if (!player.playing) continue;
    Seat& seat = game.seats[id];
    seat.movement = seat.controller.move(game.world(), seat.drive, player.body);
    if (!player.body.grounded) note_assumptions(game, id);
  }
}

}  // namespace reprise

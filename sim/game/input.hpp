#pragma once

#include <span>

#include "sim/core/fields.hpp"
#include "sim/core/vector.hpp"

namespace reprise {

// `again` is a key that was let go and pressed anew within one tick.
enum class Key { up, down, again };
constexpr auto names_of(Key) { return names("up", "down", "again"); }

enum class AimAt { nothing, point, player };
constexpr auto names_of(AimAt) { return names("nothing", "point", "player"); }

struct Aim {
  AimAt at = AimAt::nothing;
  Vec3 point = Vec3::Zero();  // For a player, an offset from the root.
  PlayerId player = nobody;   // Followed as this client sees them.
  double lead = 0;            // Seconds ahead, at their level velocity.

  void fields(auto& field) {
    field("at", at);
    field("point", point);
    field("player", player);
    field("lead", lead);
  }
};

// What one player does during one tick.
struct Input {
  Vec3 move = Vec3::Zero();  // Level, and at most 1 long.
  bool turns = false;        // At once, to `yaw`.
  double yaw = 0;
  Aim aim;
  double arc = -1;  // Below 0: the ability's default.
  Key ability = Key::up;
  Key click = Key::up;
  bool jump = false;
  bool sword = false;
  bool sprint = false;

  void fields(auto& field) {
    field("move", move);
    field("turns", turns);
    field("yaw", yaw);
    field("aim", aim);
    field("arc", arc);
    field("ability", ability);
    field("click", click);
    field("jump", jump);
    field("sword", sword);
    field("sprint", sprint);
  }
};

class Simulation;

// Scripts, bots and replays are three sources of the same inputs.
class InputSource {
 public:
  virtual ~InputSource() = default;

  // Called once before each step. `inputs` has one for each player and still holds the last step's;
  // a source writes only those of its own players.
  virtual void fill(const Simulation& simulation, std::span<Input> inputs) = 0;
};

}  // namespace reprise

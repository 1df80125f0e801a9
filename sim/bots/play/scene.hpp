// What a bot makes of its view each time that it looks round.
#pragma once

#include <optional>

#include "sim/bots/navigation/router.hpp"
#include "sim/bots/plan/plan.hpp"
#include "sim/core/random.hpp"
#include "sim/game/view.hpp"

namespace reprise::bots {

// What the bots of one run share. None of it tells one bot anything about another's mind.
struct Commons {
  std::vector<Hint> hints;            // Of each player's ability.
  std::vector<Navigator> navigators;  // For each map.
  Router router;
};

struct Enemy {
  PlayerId id = nobody;
  Seen seen;
  Vec3 offset = Vec3::Zero();  // From the bot's root to theirs.
  double distance = 0;

  // If they keep their level velocity.
  Vec3 position_after(double seconds) const {
    return seen.body.position + horizontal(seen.body.velocity) * seconds;
  }
};

struct Threat {
  Hint::Effect effect = Hint::Effect::lob;
  Vec3 centre = Vec3::Zero();  // Of the blow or the burst, or where the beam starts.
  double radius = 0;           // Within which it hurts.
};

// What a bot knows of its enemies from before.
struct Grudges {
  PlayerId target = nobody;
  PlayerId out_of_reach = nobody;
  Tick retry_at = 0;

  bool has_given_up_on(PlayerId id, Tick now) const { return id == out_of_reach && now < retry_at; }
};

class Scene {
 public:
  Scene(const View& own_view, Commons& commons, const BotPlan& own_plan, Random& own_random);

  // Picks the enemy to fight, and finds the threat to fear.
  void look(const Grudges& grudges);

  const Vec3& position() const { return view.body().position; }
  Tick after(double seconds) const { return view.now() + view.clock().ticks(seconds); }
  const Hint& hint(PlayerId player) const { return hints_[player]; }
  const Hint& own_hint() const { return hints_[view.id()]; }
  double missing_health() const { return view.kit().character.max_health - view.health(); }

  const std::optional<Spot>& spot();
  bool sees(const Vec3& from, const Vec3& to) const;
  bool sees_enemy() const { return enemy && sees(position(), enemy->seen.body.position); }

  // In degrees, drawn anew each time.
  double aim_error();

  const View& view;
  const BotPlan& plan;
  Navigator& navigator;
  Router& router;
  Random& random;
  std::optional<Enemy> enemy;
  std::optional<Threat> threat;
  int enemies_near = 0;

 private:
  void fear_caster(PlayerId other, const Seen& seen);
  void fear_ball(const Hint& thrown, const Vec3& ball, const Vec3& velocity);

  std::span<const Hint> hints_;
  std::optional<Spot> spot_;
  bool located_ = false;
};

// Level and 1 long, even for a way that is straight up.
Vec3 level_direction(const Vec3& way);

// Anticlockwise seen from above.
Vec3 turned(const Vec3& direction, double degrees);

}  // namespace reprise::bots

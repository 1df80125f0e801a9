// All that an ability can see of the game and do to it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/abilities/contract/flight.hpp"
#include "sim/abilities/contract/zones.hpp"
#include "sim/core/rule_list.hpp"
#include "sim/core/ticks.hpp"
#include "sim/motion/controller.hpp"

namespace reprise {

// What an ability imposes on its caster. Cleanup resets it.
struct Stance {
  bool busy = false;
  bool pinned = false;
  bool holds_facing = false;
  bool can_jump = true;
  double more_speed = 1;
  bool pulled = false;  // By `mover`.
  Mover mover;

  void fields(auto& field) {
    field("busy", busy);
    field("pinned", pinned);
    field("more_speed", more_speed);
    field.internal("holds_facing", holds_facing);
    field.internal("can_jump", can_jump);
    field.internal("pulled", pulled);
    field.internal("goal", mover.goal);
    field.internal("responsiveness", mover.responsiveness);
    field.internal("max_speed", mover.max_speed);
  }
};

// What a Callback asks of the client: a click, or with `aims`, a target and an arc.
struct Question {
  bool aims = false;
  double range = 0;  // From the root, on each axis.
  double default_arc = 0;
  double max_arc = 0;
  Tick max_hold = 0;  // Of the click, while the arc is set.

  void fields(auto& field) {
    field.internal("aims", aims);
    field.internal("range", range);
    field.internal("default_arc", default_arc);
    field.internal("max_arc", max_arc);
    field.internal("max_hold", max_hold);
  }
};

struct Answer {
  Vec3 target = Vec3::Zero();
  double arc = 0;
  bool starts_at_target = false;  // A path that skips the way there. No honest client sends one.

  void fields(auto& field) {
    field.internal("target", target);
    field.internal("arc", arc);
    field.internal("starts_at_target", starts_at_target);
  }
};

// A number that an ability reports for each use, as PLAYER.ABILITY.NAME.
struct Metric {
  std::string_view name;
  std::string_view unit;
  std::string_view meaning;
  RuleType type = RuleType::number;  // A choice here is any text.
};

struct NamedValue {
  std::string name;
  Value value;

  bool operator==(const NamedValue&) const = default;
};

class Cast {
 public:
  const World& world;
  Body& body;
  Stance& stance;
  const Clock clock;
  const Tick now;

  Tick after(double seconds) const { return now + clock.ticks(seconds); }
  double since(Tick then) const { return clock.seconds(now - then); }

  // A point given in the caster's frame, in the world's.
  Vec3 at(const Vec3& offset) const;
  void face(const Vec3& point);

  // Where the player aims, if anywhere.
  virtual std::optional<Vec3> aim() const = 0;

  // Ends Load, which sends Loaded.
  virtual void finish_load() = 0;
  // Sends a Callback. The ability's `bring` and `answer` get the reply.
  virtual void ask(const Question& question) = 0;

  // Hits everyone else in the zone once.
  virtual void strike(const Box& zone, double damage) = 0;
  // Does this tick's share of the damage for each body box in the zone.
  virtual void burn(const Box& zone, double damage_per_second) = 0;
  // Gives the health that was really gained.
  virtual double heal(double amount) = 0;
  virtual void throw_ball(const Flight& flight) = 0;

  virtual void emit(std::string_view event, std::vector<NamedValue> details) = 0;

  // Uses are numbered from 0.
  virtual std::int32_t latest_use() const = 0;
  virtual void measure(const Metric& metric, const Value& value, std::int32_t use) = 0;
  void measure(const Metric& metric, const Value& value) { measure(metric, value, latest_use()); }

 protected:
  Cast(const World& map, Body& caster, Stance& imposed, Clock game_clock, Tick tick)
      : world(map), body(caster), stance(imposed), clock(game_clock), now(tick) {}
  ~Cast() = default;
};

}  // namespace reprise

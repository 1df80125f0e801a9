#pragma once

#include "sim/bots/navigation/navigator.hpp"
#include "sim/motion/rules.hpp"

namespace reprise::bots {

// What a character's rules let it jump.
class Legs {
 public:
  Legs(const PhysicsRules& physics, const CharacterRules& character);

  // Until a body that rises at this speed comes down to a level; 0 if it never gets that high.
  double air_time(double upward_speed, double rise) const;
  bool can_jump(const Vec3& step, double speed) const;
  double top_speed() const { return top_speed_; }
  Legs slowed_to(double speed) const;

 private:
  double gravity_;
  double take_off_;
  double top_speed_;
};

struct Waypoint {
  Vec3 point = Vec3::Zero();
  Gait gait = Gait::walk;  // Of the way there.
};

struct Route {
  std::vector<Waypoint> waypoints;  // The next one is last.
  bool arrives = false;             // Or else it ends as near as the search got.
};

// A* over areas. It keeps its working memory between searches.
class Router {
 public:
  void find(Navigator& navigator, const Legs& legs, const Spot& from, const Spot& to, Route& route);

 private:
  struct Visit {
    const Area* area;
    Vec3 entry;
    double cost;
    const Link* link;  // That led here.
    int previous;
    bool closed;
  };
  struct Mark {
    std::uint32_t search = 0;
    int visit = 0;
  };

  void expand(Navigator& navigator, const Legs& legs, int index, const Vec3& goal);
  Mark& mark_of(const Area& area);
  void offer(const Visit& visit, const Vec3& goal);

  std::uint32_t search_ = 0;
  std::vector<Mark> marks_;  // By Area::serial.
  std::vector<Visit> visits_;
  std::vector<std::pair<double, int>> queue_;  // A heap of estimates and visits.
};

}  // namespace reprise::bots

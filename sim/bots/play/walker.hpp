#pragma once

#include "sim/bots/play/scene.hpp"

namespace reprise::bots {

// Gets a bot from place to place. It only ever heads for a point that it knows a safe way to, and
// brakes in time to stop there, so a bot that thinks seldom still stays off edges.
class Walker {
 public:
  explicit Walker(const View& view);

  // False if there is no way there, and it has come as near as it can.
  bool go_to(Scene& scene, const Vec3& goal);
  // Straight toward a point, as far as is safe.
  void stroll_to(Scene& scene, const Vec3& point);
  void stop();

  void set_sprint(bool wanted) { wants_sprint_ = wanted; }
  void hop(Tick at) { hop_at_ = at; }

  // In a jump, a fall or a climb, which is no time for a change of mind.
  bool is_committed(const View& view) const;
  // It has been pushing against something, and jumping did not help.
  bool is_stuck() const { return stalls_ >= stalls_until_stuck; }
  void forget_stalls() { stalls_ = 0; }

  // Sets `move`, `jump` and `sprint`, and says for how many ticks they hold.
  Tick steer(const View& view, Navigator& navigator, Input& input);

 private:
  static constexpr int stalls_until_stuck = 3;

  static double walking_speed(const View& view);
  static double running_speed(const View& view);

  bool route_is_stale(const Scene& scene, const Vec3& goal) const;
  void head_for(const Vec3& point);
  void grope_toward(Scene& scene, const Vec3& goal);
  void cut_corners(Navigator& navigator, const Spot& here);
  void advance(const View& view, Navigator& navigator);
  void recover(const Body& body, Navigator& navigator);
  void jump(const View& view, Input& input);
  bool takes_off(const View& view, const Vec3& landing) const;
  bool can_stop_in_the_air(const View& view) const;
  bool lets_go(const View& view, Input& input);
  void watch_progress(const View& view);
  bool sprints(const View& view);
  double wanted_speed(const View& view, const Waypoint& next, double distance) const;

  Legs legs_;
  Tick longest_nap_;
  Route route_;
  bool is_direct_ = true;  // The route is one straight line.
  Vec3 routed_to_ = Vec3::Zero();
  Tick routed_at_ = 0;
  bool routed_busy_ = false;       // A Busy bot cannot sprint, so it plans shorter jumps.
  Vec3 leg_start_ = Vec3::Zero();  // The waypoint before the next.
  Tick leg_started_at_ = 0;
  bool left_ground_ = false;  // Since then.
  Tick grounded_at_ = 0;
  Vec3 heading_ = Vec3::Zero();  // The latest move.
  Tick lets_go_until_ = 0;
  Tick hop_at_ = never;
  bool wants_sprint_ = false;
  bool is_resting_ = false;
  Vec3 checked_from_ = Vec3::Zero();
  Tick check_at_ = 0;
  int stalls_ = 0;
  Tick careful_until_ = 0;  // It cuts no corners until then.
};

}  // namespace reprise::bots

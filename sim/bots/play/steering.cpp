// Following the way that walker.cpp chose.
#include <algorithm>

#include "sim/bots/play/walker.hpp"

namespace reprise::bots {
namespace {

constexpr double goal_radius = 0.3;      // studs
constexpr double waypoint_radius = 0.7;  // studs
constexpr double braking_share = 0.75;   // of its acceleration that it counts on
constexpr double take_off_point = 0.3;   // studs past the middle of the last cell
constexpr double stamina_reserve = 0.2;  // of the full bar, kept for a jump
constexpr double rested_share = 0.95;
constexpr double progress_period = 0.5;  // seconds
constexpr double least_progress = 0.75;  // studs in that time
constexpr double careful_time = 2;       // seconds
constexpr double reckless_speed = 1.4;   // of a sprint; any faster, and it skids off in a turn
constexpr double letting_go = 0.15;      // seconds of leaning away from a truss
constexpr double run_up = 0.1;           // seconds; without speed by then, something is in the way
constexpr double landing_radius = 3.5;   // studs

// Two who meet over a gap push each other into it.
bool is_anyone_in_the_air(const View& view, const Vec3& start, const Vec3& step) {
  for (PlayerId other = 0; other < view.players(); ++other) {
    const Seen seen = view.seen(other);
    const Vec3 offset = seen.body.position - (start + step / 2);
    const bool comes = seen.playing && !seen.body.grounded && seen.body.velocity.dot(step) < 0;
    if (comes && horizontal(offset).norm() < horizontal(step).norm() / 2 + cell_size) return true;
  }
  return false;
}

}  // namespace

double Walker::walking_speed(const View& view) {
  const double boost = view.boost() == Boost::speed ? view.kit().pickups.more_speed : 1;
  return view.kit().character.walk_speed * view.stance().more_speed * boost;
}

double Walker::running_speed(const View& view) {
  return walking_speed(view) * (view.stance().busy ? 1 : view.kit().character.sprint_factor);
}

// Passes the waypoints that it has come to.
void Walker::advance(const View& view, Navigator& navigator) {
  const Body& body = view.body();
  std::vector<Waypoint>& ahead = route_.waypoints;
  while (!ahead.empty() && body.grounded) {
    const Waypoint next = ahead.back();
    const Vec3 offset = next.point - body.position;
    const double squared = horizontal(offset).squaredNorm();
    const bool is_level = std::abs(offset.y()) <= 2 * highest_step;
    if (next.gait != Gait::walk) {
      if (!left_ground_ && !(is_level && squared <= goal_radius * goal_radius)) return;
      ahead.back().gait = Gait::walk;
      if (!is_level || squared > landing_radius * landing_radius) return recover(body, navigator);
    }
    const double radius = ahead.size() == 1 ? goal_radius : waypoint_radius;
    if (squared > radius * radius) return;
    if (!is_level) return stop();
    leg_start_ = next.point;
    leg_started_at_ = view.now();
    left_ground_ = false;
    ahead.pop_back();
    if (ahead.size() < 2 || view.now() < careful_until_) continue;
    if (const auto here = navigator.locate(body.position)) cut_corners(navigator, *here);
  }
}

// It landed where it did not mean to, perhaps on the very edge.
void Walker::recover(const Body& body, Navigator& navigator) {
  stop();
  if (const auto here = navigator.locate(body.position)) head_for(here->point);
}

void Walker::watch_progress(const View& view) {
  if (view.now() < check_at_) return;
  const Vec3& position = view.body().position;
  const bool is_held =
      view.stance().pinned || walking_speed(view) * progress_period < 2 * least_progress;
  const bool has_far_to_go =
      !route_.waypoints.empty() &&
      (!is_direct_ || horizontal(route_.waypoints.back().point - position).norm() > 2 * cell_size);
  const Vec3 moved = position - checked_from_;
  const double progress = view.body().climbing ? moved.norm() : horizontal(moved).norm();
  if (has_far_to_go && !is_held && progress < least_progress) {
    if (++stalls_ > 1) hop_at_ = view.now();
    careful_until_ = view.now() + view.clock().ticks(careful_time);
    is_direct_ = true;
  } else {
    stalls_ = 0;
  }
  checked_from_ = position;
  check_at_ = view.now() + view.clock().ticks(progress_period);
}

// Once out of breath it walks until the bar is full, since every spurt delays the refill.
bool Walker::sprints(const View& view) {
  const double full = view.kit().character.stamina;
  is_resting_ = view.stamina() < full * (is_resting_ ? rested_share : stamina_reserve);
  return wants_sprint_ && !is_resting_;
}

bool Walker::takes_off(const View& view, const Vec3& landing) const {
  const Vec3 step = landing - leg_start_;
  const Vec3 way = level_direction(step);
  const double speed = view.body().velocity.dot(way);
  if (speed < -1) return false;
  if (step.y() > highest_step && horizontal(step).norm() <= 2 * cell_size) return true;
  const bool is_blocked = speed < 1 && view.clock().seconds(view.now() - leg_started_at_) > run_up;
  return is_blocked || (view.body().position - leg_start_).dot(way) >= take_off_point;
}

// Sprints if the jump needs that, or turns back if it cannot be made now.
void Walker::jump(const View& view, Input& input) {
  const Vec3 landing = route_.waypoints.back().point;
  const Vec3 step = landing - leg_start_;
  input.sprint = !legs_.can_jump(step, walking_speed(view));
  if (!view.body().grounded) return;
  const bool has_breath = view.stamina() > view.kit().character.stamina_drain / 2;
  const bool is_able = !input.sprint || (has_breath && legs_.can_jump(step, running_speed(view)));
  input.jump = takes_off(view, landing);
  if (is_able && !(input.jump && is_anyone_in_the_air(view, leg_start_, step))) return;
  input.sprint = input.jump = false;
  head_for(leg_start_);
}

bool Walker::can_stop_in_the_air(const View& view) const {
  const Body& body = view.body();
  const Vec3 goal = route_.waypoints.empty() ? body.position : route_.waypoints.back().point;
  const double room = horizontal(goal - body.position).norm() + goal_radius;
  return horizontal(body.velocity).squaredNorm() <=
         2 * view.kit().character.air_acceleration * room;
}

// A body that brushes a truss climbs it, and hangs there until it leans away.
bool Walker::lets_go(const View& view, Input& input) {
  const Body& body = view.body();
  if (body.climbing && view.now() >= lets_go_until_) {
    const bool goes_up = !route_.waypoints.empty() && stalls_ == 0 &&
                         route_.waypoints.back().point.y() > body.position.y() - highest_step;
    if (goes_up) return false;
    lets_go_until_ = view.now() + view.clock().ticks(letting_go);
    heading_ = -level_direction(heading_);
  }
  if (view.now() >= lets_go_until_) return false;
  input.move = without_negative_zero(heading_ / 4);
  input.jump = input.sprint = false;
  return true;
}

double Walker::wanted_speed(const View& view, const Waypoint& next, double distance) const {
  const Body& body = view.body();
  const CharacterRules& rules = view.kit().character;
  if (body.climbing || (body.grounded && next.gait == Gait::jump)) return legs_.top_speed();
  const double brakes =
      body.grounded && next.gait == Gait::walk ? rules.ground_acceleration : rules.air_acceleration;
  const double speed =
      std::min({std::sqrt(2 * braking_share * brakes * distance), distance * view.clock().rate / 2,
                reckless_speed * legs_.top_speed()});
  if (next.gait != Gait::jump) return speed;
  const double time = legs_.air_time(body.velocity.y(), next.point.y() - body.position.y());
  return time > 0 ? std::max(speed, distance / time) : speed;
}

Tick Walker::steer(const View& view, Navigator& navigator, Input& input) {
  const Body& body = view.body();
  left_ground_ = left_ground_ || !body.grounded;
  if (body.grounded) grounded_at_ = view.now();
  advance(view, navigator);
  watch_progress(view);
  if (lets_go(view, input)) return 1;
  input.jump = view.now() >= hop_at_ && can_stop_in_the_air(view);
  if (view.now() >= hop_at_) hop_at_ = never;
  input.sprint = sprints(view);
  input.move = Vec3::Zero();
  const Tick nap = input.jump ? 1 : std::min(longest_nap_, hop_at_ - view.now());
  if (route_.waypoints.empty()) return nap;
  if (route_.waypoints.back().gait == Gait::jump) jump(view, input);

  const Waypoint& next = route_.waypoints.back();
  Vec3 offset = horizontal(next.point - body.position);
  // A body hangs on to a ledge until the whole of it is past.
  if (next.gait == Gait::drop && body.grounded) offset += level_direction(next.point - leg_start_);
  const double distance = offset.norm();
  const double speed = input.sprint ? running_speed(view) : walking_speed(view);
  if (distance > 1e-3 && speed > 0) {
    const double effort = std::min(wanted_speed(view, next, distance) / speed, 1.0);
    input.move = without_negative_zero(offset * (effort / distance));
  }
  if (input.move != Vec3::Zero()) heading_ = input.move;
  if (input.jump || (body.grounded && next.gait != Gait::walk)) return 1;
  if (!body.grounded) return std::max(1, view.clock().rate / 30);
  // It wakes with half the way left, in case a pick-up or the end of a slowdown speeds it up.
  const double fastest =
      std::max({input.sprint ? legs_.top_speed() : 0, view.kit().character.walk_speed, speed, 1.0});
  return static_cast<Tick>(std::clamp<double>(distance / fastest * view.clock().rate / 2, 1, nap));
}

}  // namespace reprise::bots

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
constexpr double longest_nap = 0.2;      // seconds

double boost_factor(const View& view) {
  return view.seen(view.id()).boost == Boost::speed ? view.kit().pickups.more_speed : 1;
}

double walking_speed(const View& view) {
  return view.kit().character.walk_speed * view.stance().more_speed * boost_factor(view);
}

}  // namespace

// Passes the waypoints that it has come to.
void Walker::advance(const View& view, Navigator& navigator) {
  const Body& body = view.body();
  std::vector<Waypoint>& ahead = route_.waypoints;
  while (!ahead.empty() && body.grounded) {
    const Waypoint next = ahead.back();
    const Vec3 offset = next.point - body.position;
    const double radius = ahead.size() == 1 ? goal_radius : waypoint_radius;
    const bool is_over = horizontal(offset).squaredNorm() <= radius * radius;
    const bool has_landed = next.gait != Gait::walk && left_ground_;
    if (!is_over && !has_landed) return;
    const bool missed = std::abs(offset.y()) > 2 * highest_step;
    if (missed) return stop();
    left_ground_ = false;
    if (!is_over) {
      ahead.back().gait = Gait::walk;
      if (horizontal(offset).norm() > 2 * cell_size) stop();
      return;
    }
    leg_start_ = next.point;
    ahead.pop_back();
    if (ahead.size() < 2 || view.now() < careful_until_) continue;
    if (const auto here = navigator.locate(body.position)) cut_corners(navigator, *here);
  }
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
  if (step.y() > highest_step && horizontal(step).norm() <= 2 * cell_size) return true;
  const Vec3 way = level_direction(step);
  const bool is_blocked = view.body().velocity.dot(way) < 1 && view.now() > grounded_at_ + 2;
  return is_blocked || (view.body().position - leg_start_).dot(way) >= take_off_point;
}

double Walker::wanted_speed(const View& view, const Waypoint& next, double distance) const {
  const Body& body = view.body();
  const CharacterRules& rules = view.kit().character;
  if (body.climbing || (body.grounded && next.gait == Gait::jump)) return legs_.top_speed();
  const double brakes =
      body.grounded && next.gait == Gait::walk ? rules.ground_acceleration : rules.air_acceleration;
  const double speed =
      std::min(std::sqrt(2 * braking_share * brakes * distance), distance * view.clock().rate / 2);
  if (next.gait != Gait::jump) return speed;
  const double time = legs_.air_time(body.velocity.y(), next.point.y() - body.position.y());
  return time > 0 ? std::max(speed, distance / time) : speed;
}

Tick Walker::steer(const View& view, Navigator& navigator, Input& input) {
  const Body& body = view.body();
  const Tick nap = view.clock().ticks(longest_nap);
  left_ground_ = left_ground_ || !body.grounded;
  advance(view, navigator);
  watch_progress(view);
  input.jump = view.now() >= hop_at_;
  if (input.jump) hop_at_ = never;
  input.sprint = sprints(view);
  input.move = Vec3::Zero();
  const bool walks = route_.waypoints.empty() || route_.waypoints.back().gait == Gait::walk;
  if (body.grounded && walks) grounded_at_ = view.now();
  if (route_.waypoints.empty()) return input.jump || hop_at_ != never ? 1 : nap;

  const Waypoint& next = route_.waypoints.back();
  const double walking = walking_speed(view);
  const double running = walking * (view.stance().busy ? 1 : view.kit().character.sprint_factor);
  if (next.gait == Gait::jump) {
    const Vec3 step = next.point - leg_start_;
    input.sprint = !legs_.can_jump(step, walking);
    const bool has_breath =
        !input.sprint || view.stamina() > view.kit().character.stamina_drain / 2;
    if (body.grounded && !(has_breath && legs_.can_jump(step, running))) {
      input.sprint = false;
      head_for(leg_start_);
      return 1;
    }
    input.jump = body.grounded && takes_off(view, next.point);
  }
  const Vec3 offset = horizontal(next.point - body.position);
  const double distance = offset.norm();
  const double speed = input.sprint ? running : walking;
  if (distance > 1e-3 && speed > 0) {
    const double effort = std::min(wanted_speed(view, next, distance) / speed, 1.0);
    input.move = without_negative_zero(clamp_length(offset * (effort / distance), 1));
  }
  if (input.jump || hop_at_ != never || (body.grounded && !walks)) return 1;
  if (!body.grounded) return std::max(1, view.clock().rate / 30);
  // It wakes with half the way left, in case a pick-up or the end of a slowdown speeds it up.
  const double fastest = std::max(legs_.top_speed() * boost_factor(view), 1.0);
  const double ticks =
      distance / (input.sprint ? fastest : std::max(speed, fastest / 2)) * view.clock().rate / 2;
  return static_cast<Tick>(std::clamp<double>(ticks, 1, nap));
}

}  // namespace reprise::bots

// Choosing the way. steering.cpp follows it.
#include "sim/bots/play/walker.hpp"

#include <algorithm>

namespace reprise::bots {
namespace {

constexpr double route_lifetime = 5;      // seconds
constexpr double dead_end_lifetime = 15;  // seconds; a search that fails is the dearest
constexpr double goal_drift = 6;          // studs that a goal may move before the route is redone
constexpr double drift_share = 0.3;       // and this share of the distance to it
constexpr std::size_t farthest_cut = 6;   // waypoints
constexpr double groping_step = 4;        // studs
constexpr double longest_nap = 0.3;       // seconds
constexpr double longest_flight = 5;      // seconds; after that it is hanging somewhere

}  // namespace

Walker::Walker(const View& view)
    : legs_(view.rules().physics, view.kit().character),
      longest_nap_(view.clock().ticks(longest_nap)),
      grounded_at_(view.now()) {}

void Walker::stop() {
  route_.waypoints.clear();
  is_direct_ = true;
}

void Walker::head_for(const Vec3& point) {
  stop();
  route_.waypoints.push_back({point});
}

bool Walker::is_committed(const View& view) const {
  if (!view.body().grounded) return view.now() - grounded_at_ < longest_flight * view.clock().rate;
  return !route_.waypoints.empty() && route_.waypoints.back().gait != Gait::walk && stalls_ == 0;
}

void Walker::stroll_to(Scene& scene, const Vec3& point) {
  if (!scene.spot()) return grope_toward(scene, point);
  head_for(scene.navigator.stroll(*scene.spot(), point).end.point);
}

// Off the known ground, such as on a thin beam or a steep slope, one step at a time.
void Walker::grope_toward(Scene& scene, const Vec3& goal) {
  const World& world = scene.view.world();
  const Vec3 ahead =
      scene.position() + clamp_length(horizontal(goal - scene.position()), groping_step);
  const auto ground = world.raycast(ahead + upward(groping_step), upward(-100), Filter::collidable);
  const Vec3 root = ground ? Vec3(ground->position + upward(root_above_feet - 1)) : ahead;
  if (!ground || world.overlap_box(root, body_half_size(), Filter::lethal) != PartId::none) {
    return stop();
  }
  head_for(ahead);
}

bool Walker::route_is_stale(const Scene& scene, const Vec3& goal) const {
  const double age = scene.view.clock().seconds(scene.view.now() - routed_at_);
  if (is_direct_ || age > (route_.arrives ? route_lifetime : dead_end_lifetime)) return true;
  if (route_.arrives && route_.waypoints.empty()) return true;
  if (routed_busy_ != scene.view.stance().busy) return true;
  const double allowed = goal_drift + drift_share * (goal - scene.position()).norm();
  return (goal - routed_to_).squaredNorm() > allowed * allowed;
}

bool Walker::go_to(Scene& scene, const Vec3& goal) {
  const std::optional<Spot>& here = scene.spot();
  const std::optional<Spot> there = here ? scene.navigator.locate(goal) : std::nullopt;
  if (!there) {
    stroll_to(scene, goal);
    return !route_.waypoints.empty() &&
           horizontal(route_.waypoints.back().point - scene.position()).norm() > 1;
  }
  const bool is_careful = scene.view.now() < careful_until_;
  if (!is_careful && scene.navigator.can_walk(*here, there->point)) {
    head_for(there->point);
    return true;
  }
  if (route_is_stale(scene, goal)) {
    const Legs legs = legs_.slowed_to(running_speed(scene.view));
    scene.router.find(scene.navigator, legs, *here, *there, route_);
    is_direct_ = false;
    routed_to_ = goal;
    routed_busy_ = scene.view.stance().busy;
    routed_at_ = scene.view.now();
    if (is_careful) route_.waypoints.push_back({point_in(here->column, here->point.y())});
    if (!is_careful) cut_corners(scene.navigator, *here);
  }
  return route_.arrives || !route_.waypoints.empty();
}

// Heads for the farthest of the next few waypoints that a straight walk reaches.
void Walker::cut_corners(Navigator& navigator, const Spot& here) {
  std::vector<Waypoint>& ahead = route_.waypoints;
  std::size_t walks = 0;
  while (walks < std::min(ahead.size(), farthest_cut) &&
         ahead[ahead.size() - 1 - walks].gait == Gait::walk) {
    ++walks;
  }
  for (; walks > 1; walks -= walks > 3 ? 2 : 1) {
    if (navigator.can_walk(here, ahead[ahead.size() - walks].point)) {
      return ahead.resize(ahead.size() - walks + 1);
    }
  }
}

}  // namespace reprise::bots

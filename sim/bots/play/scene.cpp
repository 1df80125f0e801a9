#include "sim/bots/play/scene.hpp"

#include <algorithm>

#include "sim/core/trig.hpp"

namespace reprise::bots {
namespace {

constexpr double near_distance = 25;  // studs; of `enemies_near`
constexpr double loyalty = 0.7;       // Another enemy must be this much nearer than the target.
constexpr double climb_weight = 2;    // Height is harder to cross than ground.
constexpr double weakest_range = 4;   // studs of walking that are worth one point of health
constexpr double unreachable_cost = 1e7;
constexpr double body_radius = 2.5;     // studs, with the arms
constexpr double beam_band = 4;         // studs over and under a beam in which it matters
constexpr double ball_foresight = 1.2;  // seconds

}  // namespace

Vec3 level_direction(const Vec3& way) {
  const double length = horizontal(way).norm();
  return length < 1e-6 ? Vec3(0, 0, -1) : Vec3(horizontal(way) / length);
}

Vec3 turned(const Vec3& direction, double degrees) {
  const SinCos by = sin_cos_degrees(degrees);
  return {direction.x() * by.cos + direction.z() * by.sin, direction.y(),
          direction.z() * by.cos - direction.x() * by.sin};
}

Scene::Scene(const View& own_view, Commons& commons, const BotPlan& own_plan, Random& own_random)
    : view(own_view),
      plan(own_plan),
      navigator(commons.navigators[own_view.map()]),
      router(commons.router),
      random(own_random),
      hints_(commons.hints) {}

void Scene::look(const Grudges& grudges) {
  PlayerId chosen = nobody;
  double least = 0;
  // Ties are common on a symmetric map, so the scan starts anywhere in the list.
  const Vec3 here = position();
  view.visit_others(random.below(view.players()), [&](PlayerId other, const Seen& seen) {
    if (seen.phase != 0) fear_caster(other, seen);
    const Vec3 offset = seen.body.position - here;
    const double squared = offset.squaredNorm();
    enemies_near += squared < near_distance * near_distance ? 1 : 0;
    const bool is_too_far = chosen != nobody && squared * loyalty * loyalty > least * least;
    if (is_too_far && plan.target == BotTarget::nearest) return;
    double cost = std::sqrt(squared) + climb_weight * std::abs(offset.y());
    if (plan.target == BotTarget::weakest) cost = cost / weakest_range + seen.health;
    if (other == grudges.target) cost *= loyalty;
    if (grudges.has_given_up_on(other, view.now())) cost += unreachable_cost;
    if (chosen != nobody && cost >= least) return;
    chosen = other;
    least = cost;
  });
  if (chosen != nobody) {
    const Seen seen = view.seen(chosen);
    const Vec3 offset = seen.body.position - position();
    enemy = Enemy{chosen, seen, offset, offset.norm()};
  }
  view.visit_balls([&](PlayerId owner, const Vec3& ball, const Vec3& velocity) {
    if (owner != view.id()) fear_ball(hint(owner), ball, velocity);
  });
}

void Scene::fear_caster(PlayerId other, const Seen& seen) {
  const Hint& cast = hint(other);
  if (!cast.warnings.empty() && std::ranges::count(cast.warnings, seen.phase) == 0) return;
  const Vec3& centre = seen.body.position;
  const Vec3 offset = position() - centre;
  const double reach = cast.reach + body_radius;
  if (offset.cwiseAbs().maxCoeff() > reach) return;
  if (threat && (position() - threat->centre).squaredNorm() <= offset.squaredNorm()) return;
  if (cast.effect == Hint::Effect::strike_around) {
    threat = Threat{cast.effect, centre, reach};
  } else if (cast.effect == Hint::Effect::beam && std::abs(offset.y()) < beam_band) {
    constexpr double in_front = 0.9;  // the cosine of 26 degrees
    const bool aimed_at = facing_of(seen.body.yaw).dot(level_direction(offset)) > in_front;
    if (aimed_at && sees(centre, position())) threat = Threat{cast.effect, centre, reach};
  }
}

// Its path is not replicated. It is taken to burst where it heads into the map, or else where it
// passes nearest.
void Scene::fear_ball(const Hint& thrown, const Vec3& ball, const Vec3& velocity) {
  const double squared_speed = horizontal(velocity).squaredNorm();
  const double closing = horizontal(position() - ball).dot(velocity);
  const double time = std::clamp(closing / std::max(squared_speed, 1.0), 0.0, ball_foresight);
  const double radius = thrown.radius + body_radius;
  Vec3 centre = ball + velocity * time;
  if (horizontal(centre - position()).norm() > radius) return;
  const auto hit = view.world().raycast(ball, velocity * ball_foresight, Filter::burstable);
  if (hit) centre = hit->position;
  if (hit && (centre - position()).norm() > radius) return;
  threat = Threat{Hint::Effect::lob, centre, radius};
}

const std::optional<Spot>& Scene::spot() {
  if (!located_) spot_ = navigator.locate(position());
  located_ = true;
  return spot_;
}

bool Scene::sees(const Vec3& from, const Vec3& to) const {
  return !view.world().raycast(from, to - from, Filter::collidable);
}

// The sum of three draws has a variance of 1, at a quarter of the cost of Random::normal.
double Scene::aim_error() {
  double sum = 0;
  for (int draw = 0; draw < 3; ++draw) sum += random.between(-1, 1);
  return sum * plan.aim_error;
}

}  // namespace reprise::bots

#include "sim/game/phases/balls.hpp"

#include <algorithm>

#include "sim/game/phases/damage.hpp"

namespace reprise {
namespace {

void put_away(Ball& ball) { ball = {.owner = ball.owner}; }

void burst(Game& game, Ball& ball, const Hit& hit) {
  const Flight& flight = ball.flight;
  const auto measure = [&](const Metric& metric, const Value& value) {
    game.log.measures.push_back({ball.owner, ball.use, metric.name, value});
  };
  const Vec3 position = without_negative_zero(hit.position);
  game.emit("explode", ball.owner,
            {{"position", position},
             {"radius", flight.blast_radius},
             {"part", game.world().part(hit.part).path}});
  measure(impact_metric, position);
  measure(flight_time_metric, game.clock.seconds(game.now() + 1 - ball.thrown));
  measure(miss_distance_metric, horizontal(position - flight.target).norm());
  strike(game, ball.owner, Sphere{position, flight.blast_radius}, flight.damage, ball.use);
  put_away(ball);
}

// False if it bursts on the way.
bool fly_to(Game& game, Ball& ball, const Vec3& place) {
  const std::optional<Hit> hit = game.world().sweep_ball(ball.position, ball.flight.ball_radius,
                                                         place - ball.position, Filter::burstable);
  if (hit) {
    burst(game, ball, *hit);
  } else {
    ball.position = without_negative_zero(place);
  }
  return !hit;
}

// In waypoints, after so many ticks of flight.
double progress(const Game& game, const Flight& flight, Tick age) {
  return std::min<double>(flight.waypoints(), age * flight.waypoints_per_second / game.clock.rate);
}

// A tick can pass several waypoints, or end between two.
void follow_waypoints(Game& game, Ball& ball, Tick age) {
  const Flight flight = ball.flight;
  const double end = progress(game, flight, age + 1);
  auto next = static_cast<std::int32_t>(progress(game, flight, age)) + 1;
  for (; next < end; ++next) {
    if (!fly_to(game, ball, flight.waypoint(next))) return;
  }
  const Vec3 goal = flight.waypoint(next);
  const Vec3 stretch = goal - flight.waypoint(next - 1);
  ball.velocity = without_negative_zero(stretch * flight.waypoints_per_second);
  fly_to(game, ball, goal - stretch * (next - end));
}

void fall(Game& game, Ball& ball) {
  constexpr double substep = 1.0 / substeps_per_second;
  const PhysicsRules& physics = game.setup.rules.physics;
  Vec3 place = ball.position;
  for (int i = 0; i < substeps_per_second / game.clock.rate; ++i) {
    ball.velocity.y() = std::max(ball.velocity.y() - physics.gravity * substep, -limits::speed);
    place += ball.velocity * substep;
  }
  const bool lost =
      place.y() < physics.kill_height || place.cwiseAbs().maxCoeff() > limits::coordinate;
  if (fly_to(game, ball, place) && lost) put_away(ball);
}

}  // namespace

void throw_ball(Game& game, PlayerId owner, const Flight& flight) {
  const auto first = std::ranges::find(game.state.balls, owner, &Ball::owner);
  const auto age = [&](const Ball& ball) { return ball.flying ? game.now() - ball.thrown : never; };
  *std::ranges::max_element(first, first + balls_per_player, {}, age) = {
      .flying = true,
      .position = without_negative_zero(flight.from),
      .owner = owner,
      .use = game.player(owner).statistics.uses - 1,
      .thrown = game.now(),
      .flight = flight};
}

void fly_balls(Game& game) {
  for (Ball& ball : game.state.balls) {
    if (!ball.flying) continue;
    const Tick age = game.now() - ball.thrown;
    if (age < ball.flight.ticks(game.clock)) {
      follow_waypoints(game, ball, age);
    } else {
      fall(game, ball);
    }
  }
}

}  // namespace reprise

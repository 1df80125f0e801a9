#include "sim/bots/play/rehearsal.hpp"

#include <algorithm>

#include "sim/core/trig.hpp"

namespace reprise::bots {
namespace {

constexpr double longest_coast = 4;  // seconds
constexpr double longest_pull = 2;   // seconds
constexpr double arrival = 0.55;     // studs from a mover's goal

// For a kind of travel whose hint gives only its reach.
constexpr double usual_responsiveness = 30;
constexpr double usual_pull = 0.4;

}  // namespace

Controller& Rehearsal::controller(const View& view) {
  if (!controller_) controller_.emplace(view.rules().physics, view.kit().character);
  return *controller_;
}

std::optional<Vec3> Rehearsal::travel(Scene& scene, double yaw) {
  const View& view = scene.view;
  const Hint& hint = scene.own_hint();
  Mover mover = hint.mover.value_or(Mover{{0, 0, -hint.reach}, usual_responsiveness});
  mover.goal = scene.position() + turned(mover.goal, yaw);
  const Drive drive = {.holds_facing = true, .mover = mover};
  Body body = view.body();
  const double duration = hint.mover ? std::min(hint.duration, longest_pull) : usual_pull;
  for (Tick left = view.clock().ticks(duration); left > 0; --left) {
    if (controller(view).move(view.world(), drive, body).touched_lethal_part) return {};
    if ((mover.goal - body.position).squaredNorm() <= arrival * arrival) break;
  }
  return coast(scene, body);
}

std::optional<Vec3> Rehearsal::leap(Scene& scene, double yaw, std::size_t strength) {
  Body body = scene.view.body();
  launch(body, turned(scene.own_hint().leaps[strength], yaw));
  return coast(scene, body);
}

std::optional<Vec3> Rehearsal::coast(Scene& scene, Body& body) {
  const View& view = scene.view;
  const double bottom = std::max(view.rules().physics.kill_height, view.world().bounds().low.y());
  for (Tick left = view.clock().ticks(longest_coast); left > 0; --left) {
    if (controller(view).move(view.world(), {}, body).touched_lethal_part) return {};
    if (body.position.y() < bottom) return {};
    if (!body.grounded || body.velocity.squaredNorm() > 1) continue;
    const Cell* cell =
        within_a_step(scene.navigator.cells_in(column_at(body.position)), body.position.y());
    if (cell == nullptr || !cell->is_inland()) return {};
    return body.position;
  }
  return {};
}

double leap_range(const View& view, const Vec3& launch_velocity) {
  const double drag = view.kit().character.air_acceleration;
  const double forward = -launch_velocity.z();
  double time = 2 * launch_velocity.y() / std::max(view.rules().physics.gravity, 1.0);
  if (drag * time > forward && drag > 0) time = forward / drag;
  return forward * time - drag * time * time / 2;
}

}  // namespace reprise::bots

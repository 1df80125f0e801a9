#include "sim/motion/traveller.hpp"

#include "sim/motion/body.hpp"
#include "sim/motion/slope.hpp"
#include "sim/motion/walls.hpp"

namespace reprise {
namespace {

// A corner of three planes takes five. What is left of a motion after these is dropped.
constexpr int most_bumps = 16;

// Thin plates that are stacked into one step.
constexpr int most_step_layers = 16;

// A narrower ledge is no step, or a body would walk up a wall of uneven bricks.
constexpr double least_tread = 0.05;  // studs

// Limits how far ahead a step is examined when it is met at a glancing angle.
constexpr double least_step_approach = 0.1;

// Where the top of a brush is under a body, as a height above its feet.
struct Top {
  double height;
  Vec3 normal;
};

std::optional<Top> top_of(const Brush& brush, const Vec3& centre, double reach) {
  const MovingBox from_above = {centre + upward(reach), body_half_size(), upward(-reach),
                                wall_skin};
  const auto contact = sweep(from_above, brush);
  if (!contact) {  // Only a corner of it is in the way.
    return Top{brush.bounds.high.y() + body_half_size().y() - centre.y(), upward(1)};
  }
  if (contact->inside) return std::nullopt;
  return Top{reach * (1 - contact->fraction), contact->normal};
}

// The level normal that makes a body on this ground run along a wall, which may lean.
Vec3 wall_seen_from(const Vec3& ground, const Vec3& wall) {
  return (horizontal(wall) - horizontal(ground) * (wall.y() / ground.y())).normalized();
}

}  // namespace

const Obstacle* Traveller::look(const Vec3& from, const Vec3& motion) {
  return surroundings_.first_obstacle(from, motion);
}

void Traveller::feel_for_lethal_parts(const Vec3& motion) {
  if (touched_lethal_part_ || !surroundings_.index().has_any(Filter::lethal)) return;
  touched_lethal_part_ = surroundings_.touches_lethal_part(centre_, motion);
}

void Traveller::go_to(const Obstacle& obstacle, const Vec3& motion) {
  stuck_ |= obstacle.inside;
  feel_for_lethal_parts(motion * obstacle.fraction);
  centre_ += motion * obstacle.fraction;
  const bool on_top = obstacle.normal.y() > 0 && is_level(obstacle.normal) && !obstacle.inside;
  if (on_top) centre_.y() = obstacle.brush->bounds.high.y() + body_half_size().y();
}

const Obstacle* Traveller::advance(const Vec3& motion) {
  const Obstacle* obstacle = look(centre_, motion);
  if (obstacle) {
    go_to(*obstacle, motion);
  } else {
    feel_for_lethal_parts(motion);
    centre_ += motion;
  }
  return obstacle;
}

// Lifts the body just high enough, so that a doorway with a sill lets it through. Returns the
// normal of what it will stand on.
[[gnu::flatten, gnu::noinline]] std::optional<Vec3> Traveller::step_onto(Obstacle obstacle,
                                                                         const Vec3& way) {
  const Vec3 heading = horizontal(way).normalized();
  double lift = 0;
  Vec3 spot = centre_;  // Where the body meets the obstacle, at its own height.
  for (int layer = 0; layer < most_step_layers; ++layer) {
    const Vec3 stride = heading / std::max(-obstacle.normal.dot(heading), least_step_approach);
    const auto top = top_of(*obstacle.brush, spot + stride * (3 * wall_skin), footing_.step_reach);
    if (!top || !footing_.bears(top->normal) || top->height <= lift) return std::nullopt;
    lift = top->height + (is_level(top->normal) ? 0 : wall_skin);
    if (lift > footing_.step_reach) return std::nullopt;
    const Obstacle* next = look(centre_ + upward(lift), stride * least_tread);
    if (next && next->inside) return std::nullopt;
    if (!next || footing_.bears(next->normal)) {
      if (look(centre_, upward(lift))) return std::nullopt;
      centre_.y() += lift;
      return top->normal;
    }
    obstacle = *next;
    spot = centre_ + stride * (least_tread * next->fraction);
  }
  return std::nullopt;
}

void Traveller::walk(const Vec3& motion, Vec3 ground, Vec3& velocity) {
  Walls walls;
  const Vec3 first_velocity = copy_of(velocity);
  Vec3 way = copy_of(motion);
  double left = 1;
  for (int bump = 0; bump < most_bumps && way != Vec3::Zero(); ++bump) {
    const Obstacle* obstacle = advance(onto_slope(way * left, ground));
    if (!obstacle || stuck_) return;
    left *= 1 - obstacle->fraction;
    if (obstacle->fraction > 0) walls.forget();
    const Vec3 normal = obstacle->normal;
    if (footing_.bears(normal)) {
      ground = normal;
    } else if (const auto top = step_onto(*obstacle, way)) {
      ground = *top;
      walls.forget();
    } else {
      walls.add(wall_seen_from(ground, normal));
      way = walls.deflect(motion);
      velocity = walls.deflect(first_velocity);
    }
  }
}

std::optional<Landing> Traveller::fly(const Vec3& motion, Vec3& velocity) {
  Walls walls;
  Vec3 intended = copy_of(motion);
  Vec3 first_velocity = copy_of(velocity);
  Vec3 way = copy_of(motion);
  double left = 1;
  for (int bump = 0; bump < most_bumps; ++bump) {
    const Obstacle* obstacle = advance(way * left);
    if (!obstacle || stuck_) break;
    left *= 1 - obstacle->fraction;
    const Vec3& normal = obstacle->normal;
    // A jump that grazes something steep on its way up goes on.
    if (footing_.bears(normal) && (way.y() <= 0 || normal.y() >= gentle_slope)) {
      return Landing{{normal, obstacle->part}, 1 - left};
    }
    // Pushing against a slope too steep to stand on must not carry a body up it.
    if (!footing_.bears(normal) && normal.y() > 0) {
      Walls upright;
      upright.add(horizontal(normal).normalized());
      intended = upright.deflect(intended);
      first_velocity = upright.deflect(first_velocity);
    }
    if (obstacle->fraction > 0) walls.forget();
    walls.add(normal);
    way = walls.deflect(intended);
    velocity = walls.deflect(first_velocity);
  }
  return std::nullopt;
}

void Traveller::glide(const Vec3& motion, Vec3& velocity) {
  Walls walls;
  const Vec3 first_velocity = copy_of(velocity);
  Vec3 way = copy_of(motion);
  double left = 1;
  for (int bump = 0; bump < most_bumps; ++bump) {
    const Obstacle* obstacle = advance(way * left);
    if (!obstacle || stuck_) return;
    left *= 1 - obstacle->fraction;
    if (obstacle->fraction > 0) walls.forget();
    const Vec3 normal = obstacle->normal;
    if (!footing_.bears(normal) && normal.y() > -gentle_slope && step_onto(*obstacle, way)) {
      walls.forget();
    } else {
      walls.add(normal);
      way = walls.deflect(motion);
      velocity = walls.deflect(first_velocity);
    }
  }
}

std::optional<Ground> Traveller::drop(double reach) {
  // Most often the ground is right underfoot, and a short look spares testing what lies below it.
  constexpr double underfoot = 1.0 / 64;  // studs
  Vec3 down = upward(-std::min(reach, underfoot));
  const Obstacle* below = look(centre_, down);
  if (below == nullptr && reach > underfoot) {
    down = upward(-reach);
    below = look(centre_, down);
  }
  if (!below || !(below->inside || footing_.bears(below->normal))) return std::nullopt;
  go_to(*below, down);
  return Ground{copy_of(below->normal), below->part};
}

}  // namespace reprise

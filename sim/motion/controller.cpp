#include "sim/motion/controller.hpp"

#include "sim/core/trig.hpp"
#include "sim/motion/escape.hpp"
#include "sim/motion/slope.hpp"
#include "sim/motion/substeps.hpp"
#include "sim/motion/traveller.hpp"

namespace reprise {
namespace {

constexpr int substeps_of_take_off = 2;

// A step of exactly `step_height` may be a little higher once it is saved in single precision.
constexpr double step_allowance = 4 * wall_skin;

// A body that was placed or carried this near the ground stands on it.
constexpr double resting_distance = 0.01;  // studs

// A body climbs a truss that is this near, if it pushes within 60 degrees of straight at it.
constexpr double truss_distance = 0.05;  // studs
constexpr double least_truss_approach = 0.5;

// A turn ends when less than this is left.
constexpr double least_turn = 1e-7;  // degrees

Footing footing_of(const CharacterRules& rules) {
  // A wall is never ground, and a slope of exactly `max_slope` always is.
  const double cosine = sin_cos_degrees(std::min(rules.max_slope, 89.9)).cos;
  return {cosine - 1e-9, rules.step_height + step_allowance};
}

double take_off_speed(const PhysicsRules& physics, const CharacterRules& rules) {
  return rules.use_jump_power ? rules.jump_power * rules.jump_power_factor
                              : std::sqrt(2 * physics.gravity * rules.jump_height);
}

// Keeps -0 and subnormal numbers out of the state.
Vec3 flushed(const Vec3& v, double least) {
  return v.unaryExpr([least](double x) { return std::abs(x) < least ? 0.0 : x; });
}

Vec3 tidy_velocity(const Vec3& velocity) {
  return flushed(clamp_length(velocity, limits::speed), least_speed);
}

// An unchanged height keeps its bits, which the way to the centre and back might not.
Vec3 root_at(const Vec3& centre, const Vec3& old_root) {
  const bool same_height = centre.y() == body_centre(old_root).y();
  const double height = same_height ? old_root.y() : centre.y() - body_centre(Vec3::Zero()).y();
  return flushed({centre.x(), height, centre.z()}, 1e-30);
}

void stand(Body& body, const std::optional<Ground>& ground) {
  body.grounded = ground.has_value();
  body.climbing = false;
  body.standing_on = ground ? ground->part : PartId::none;
  body.support = ground ? copy_of(ground->normal) : upward(1);
  if (ground) body.jump_substeps = 0;
}

bool is_leaving(const Vec3& velocity, const Vec3& ground) {
  constexpr double least_parting_speed = 0.01;  // studs per second
  return velocity.dot(ground) > least_parting_speed;
}

}  // namespace

class Controller::Engine {
 public:
  Engine(const PhysicsRules& physics, const CharacterRules& rules)
      : physics_(physics),
        rules_(rules),
        footing_(footing_of(rules)),
        substeps_(substeps_per_second / physics.tick_rate),
        take_off_speed_(take_off_speed(physics, rules)),
        turn_share_(1 - exponential(-rules.turn_rate / physics.tick_rate)) {}

  std::unique_ptr<Engine> fresh_copy() const { return std::make_unique<Engine>(physics_, rules_); }

  void settle(const World& world, Body& body) {
    surroundings_.enter(world);
    const Vec3 centre = way_out(surroundings_, body_centre(body.position));
    Traveller traveller(surroundings_, footing_, centre);
    std::optional<Ground> ground = traveller.drop(resting_distance);
    if (ground && is_leaving(body.velocity, ground->normal)) ground.reset();
    stand(body, ground);
    body.jump_substeps = 0;
    body.position = root_at(ground ? traveller.centre() : centre, body.position);
    body.velocity = tidy_velocity(body.velocity);
  }

  Movement move(const World& world, const Drive& drive, Body& body) {
    surroundings_.enter(world);
    Movement movement;
    if (!try_move(drive, body, movement)) {
      settle(world, body);
      movement = {};
      try_move(drive, body, movement);
    }
    if (!drive.holds_facing && !drive.mover && !drive.pinned) turn(drive.wish, body);
    return movement;
  }

 private:
  // Leaves a body that is inside a solid as it was.
  [[gnu::flatten]] bool try_move(const Drive& drive, Body& body, Movement& movement) {
    const Body before = body;
    Traveller traveller(surroundings_, footing_, body_centre(body.position));
    if (drive.pinned) {
      body.velocity = Vec3::Zero();
      body.jump_substeps = 0;
    } else if (drive.mover) {
      const Vec3 motion = pull(body.velocity, body.position, *drive.mover, substeps_);
      glide(motion + drive.push, traveller, body);
    } else if (drive.jump && (body.grounded || body.climbing) && take_off_speed_ > 0) {
      launch(body, horizontal(body.velocity) + upward(take_off_speed_));
      body.jump_substeps = substeps_of_take_off;
      fly(drive, traveller, body, movement);
    } else if (const auto truss = truss_to_climb(drive, body)) {
      climb(drive, *truss, traveller, body);
    } else {
      walk_or_fly(drive, traveller, body, movement);
    }
    if (traveller.is_stuck()) {
      body = before;
      return false;
    }
    traveller.feel_for_lethal_parts(Vec3::Zero());
    movement.touched_lethal_part = traveller.touched_lethal_part();
    body.position = root_at(traveller.centre(), body.position);
    body.velocity = tidy_velocity(body.velocity);
    if (body.grounded && !before.grounded && !movement.touch_down) {
      movement.touch_down = {body.position, 1, body.standing_on};
    }
    return true;
  }

  void walk_or_fly(const Drive& drive, Traveller& traveller, Body& body, Movement& movement) const {
    if (!body.grounded) return fly(drive, traveller, body, movement);
    Vec3 velocity = off_slope(body.velocity, body.support);
    const Vec3 motion = steer_toward(drive, rules_.ground_acceleration, velocity);
    walk(motion, velocity, traveller, body);
  }

  double speed_of(const Drive& drive) const {
    return std::min(rules_.walk_speed * drive.speed_factor, limits::speed);
  }

  Vec3 steer_toward(const Drive& drive, double acceleration, Vec3& velocity) const {
    const Vec3 wanted = horizontal(drive.wish) * speed_of(drive);
    return steer(velocity, wanted, rules_.control_gain, acceleration, substeps_) +
           horizontal(drive.push);
  }

  void walk(const Vec3& motion, Vec3 velocity, Traveller& traveller, Body& body) const {
    traveller.walk(motion, body.support, velocity);
    const std::optional<Ground> ground = traveller.drop(footing_.step_reach + wall_skin);
    body.velocity = onto_slope(velocity, ground ? ground->normal : body.support);
    stand(body, ground);
  }

  void fly(const Drive& drive, Traveller& traveller, Body& body, Movement& movement) const {
    double rise_speed = body.velocity.y();
    body.velocity.y() = 0;
    Vec3 motion = steer_toward(drive, rules_.air_acceleration, body.velocity);
    motion.y() = fall(rise_speed, body.jump_substeps, physics_.gravity, substeps_);
    body.velocity.y() = rise_speed;
    stand(body, std::nullopt);
    const std::optional<Landing> landing = traveller.fly(motion, body.velocity);
    if (!landing) return;
    const auto& [normal, part] = landing->ground;
    movement.touch_down = {root_at(traveller.centre(), body.position), landing->fraction, part};
    stand(body, landing->ground);
    const Vec3 level = horizontal(body.velocity);
    const Vec3 velocity = off_slope(level - normal * normal.dot(level), normal);
    walk(velocity * ((1 - landing->fraction) * substeps_ * substep), velocity, traveller, body);
  }

  static void glide(const Vec3& motion, Traveller& traveller, Body& body) {
    traveller.glide(motion, body.velocity);
    std::optional<Ground> ground;
    if (motion.y() <= 0) ground = traveller.drop(resting_distance);
    if (ground) body.velocity -= ground->normal * ground->normal.dot(body.velocity);
    stand(body, ground);
    body.jump_substeps = 0;
  }

  // Its normal. A body hangs on until it pushes another way.
  std::optional<Vec3> truss_to_climb(const Drive& drive, const Body& body) {
    if (!surroundings_.index().has_trusses()) return std::nullopt;
    const bool hangs = body.climbing && drive.wish == Vec3::Zero();
    const Vec3 toward = horizontal(hangs ? Vec3(-body.support) : drive.wish).normalized();
    const bool outruns_climb = !body.climbing && !body.grounded &&
                               body.velocity.y() > speed_of(drive) * rules_.climb_factor;
    if (toward == Vec3::Zero() || outruns_climb) return std::nullopt;
    const Obstacle* truss =
        surroundings_.first_truss(body_centre(body.position), toward * truss_distance);
    if (!truss || truss->inside || std::abs(truss->normal.y()) >= gentle_slope) return std::nullopt;
    if (-truss->normal.dot(toward) < least_truss_approach) return std::nullopt;
    return truss->normal;
  }

  void climb(const Drive& drive, const Vec3& truss, Traveller& traveller, Body& body) const {
    const double rise_speed = drive.wish.norm() * speed_of(drive) * rules_.climb_factor;
    Drive straight = drive;  // Or a body that comes at a slant would slip off the side.
    straight.wish = -horizontal(truss).normalized() * drive.wish.norm();
    body.velocity.y() = 0;
    const Vec3 motion = steer_toward(straight, rules_.ground_acceleration, body.velocity);
    body.velocity.y() = rise_speed;
    glide(motion + upward(rise_speed * substeps_ * substep), traveller, body);
    if (body.grounded) return;
    body.climbing = true;
    body.support = truss;
  }

  void turn(const Vec3& wish, Body& body) {
    if (wish.x() == 0 && wish.z() == 0) return;
    if (wish != last_wish_) {
      last_wish_ = wish;
      wished_yaw_ = yaw_of(without_negative_zero(wish));
    }
    const double left = wrap_degrees(wished_yaw_ - body.yaw);
    const bool done = std::abs(left) < least_turn;
    body.yaw =
        without_negative_zero(done ? wished_yaw_ : wrap_degrees(body.yaw + left * turn_share_));
  }

  PhysicsRules physics_;
  CharacterRules rules_;
  Footing footing_;
  int substeps_;
  double take_off_speed_;
  double turn_share_;  // Of what is left, each tick.

  Surroundings surroundings_;
  Vec3 last_wish_ = Vec3::Zero();
  double wished_yaw_ = 0;
};

Controller::Controller(const PhysicsRules& physics, const CharacterRules& character)
    : engine_(std::make_unique<Engine>(physics, character)) {}

Controller::Controller(const Controller& other) : engine_(other.engine_->fresh_copy()) {}

Controller::Controller(Controller&& other) noexcept = default;

Controller& Controller::operator=(Controller other) noexcept {
  engine_ = std::move(other.engine_);
  return *this;
}

Controller::~Controller() = default;

void Controller::settle(const World& world, Body& body) { engine_->settle(world, body); }

Movement Controller::move(const World& world, const Drive& drive, Body& body) {
  return engine_->move(world, drive, body);
}

void launch(Body& body, const Vec3& velocity) {
  stand(body, std::nullopt);
  body.jump_substeps = 0;
  body.velocity = tidy_velocity(velocity);
}

}  // namespace reprise

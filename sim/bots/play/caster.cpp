#include "sim/bots/play/caster.hpp"

#include <algorithm>

#include "sim/bots/play/aiming.hpp"
#include "sim/core/trig.hpp"

namespace reprise::bots {
namespace {

using Effect = Hint::Effect;

constexpr double retry_pause = 0.75;  // seconds after a press, or a rehearsal that came to nothing
constexpr double least_gain = 0.5;    // of a move's length, toward the enemy or away from harm
constexpr double full_heal_share = 0.9;
constexpr double patience = 5;         // seconds that it waits for a shot before it fires anyway
constexpr double charge_margin = 0.1;  // seconds past the start of a step of charge
constexpr double longest_move = 8;     // seconds; after that it has landed on something odd

bool is_a_move(const Hint& hint) {
  return hint.effect == Effect::travel || (hint.effect == Effect::leap && !hint.leaps.empty());
}

double move_length(const Scene& scene, std::size_t strength) {
  const Hint& hint = scene.own_hint();
  return hint.effect == Effect::leap ? leap_range(scene.view, hint.leaps[strength]) : hint.reach;
}

// The server sees a hold as this much longer than it is.
double charge_lag(const View& view) { return view.ping() + view.kit().client.release_delay; }

std::size_t strength_after(const Scene& scene, double seconds) {
  const auto steps = static_cast<std::size_t>(seconds + charge_lag(scene.view));
  return std::min(steps, scene.own_hint().leaps.size() - 1);
}

double move_time(const Scene& scene) {
  const Hint& hint = scene.own_hint();
  const double gravity = std::max(scene.view.rules().physics.gravity, 1.0);
  const double flight =
      hint.effect == Effect::leap ? 2 * hint.leaps[0].y() / gravity : hint.duration;
  return flight + 2 * scene.view.ping();
}

Vec3 meeting_point(const Scene& scene) { return foreseen(scene, move_time(scene)); }

// The leap that lands nearest to where the enemy will be by then.
std::size_t strength_for(const Scene& scene, double charged) {
  std::size_t strength = strength_after(scene, charged);
  const auto miss = [&](std::size_t candidate) {
    const double wait = std::max(static_cast<double>(candidate) - charged, 0.0);
    const Vec3 way = scene.enemy->position_after(wait + move_time(scene)) - scene.position();
    return std::abs(way.dot(level_direction(scene.enemy->offset)) - move_length(scene, candidate));
  };
  while (strength + 1 < scene.own_hint().leaps.size() && miss(strength + 1) < miss(strength)) {
    ++strength;
  }
  return strength;
}

bool is_worth_healing(const Scene& scene) {
  const double amount =
      std::min(scene.own_hint().amount, scene.view.kit().character.max_health / 2);
  return amount > 0 && scene.missing_health() >= full_heal_share * amount;
}

}  // namespace

bool Caster::is_ready(const Scene& scene) const {
  const View& view = scene.view;
  return is_allowed_ && view.ability_ready() && view.now() >= retry_at_ && !view.stance().busy;
}

void Caster::push_key(const Scene& scene, double seconds, Input& input) {
  input.ability = input.ability == Key::up ? Key::down : Key::again;
  pressed_at_ = scene.view.now();
  release_at_ = std::max(scene.after(seconds), pressed_at_ + 1);
  retry_at_ = scene.after(retry_pause + 2 * scene.view.ping());
}

bool Caster::press(Scene& scene, Input& input) {
  if (!is_ready(scene)) return false;
  push_key(scene, 0, input);
  return true;
}

bool Caster::use(Scene& scene, Input& input) {
  if (!is_ready(scene)) return false;
  const Hint& hint = scene.own_hint();
  switch (hint.effect) {
    case Effect::heal:
      return is_worth_healing(scene) && press(scene, input);
    case Effect::strike_around:
      return blow_would_hit(scene) && press(scene, input);
    case Effect::beam:
      return beam_is_worth_readying(scene) && press(scene, input);
    case Effect::lob:
      return scene.enemy && scene.enemy->distance < hint.reach + 2 * hint.radius &&
             press(scene, input);
    default:
      break;
  }
  if (!is_a_move(hint)) return false;
  const double shortest = (1 + least_gain) / 2 * move_length(scene, 0);
  if (scene.enemy && scene.enemy->distance > shortest) {
    const Vec3 goal = meeting_point(scene);
    if ((goal - scene.position()).norm() > shortest) return start_move(scene, goal, false, input);
  }
  return is_worth_healing(scene) && escape(scene, input);
}

bool Caster::escape(Scene& scene, Input& input) {
  if (!is_ready(scene) || !is_a_move(scene.own_hint())) return false;
  if (scene.threat) return start_move(scene, scene.threat->centre, true, input);
  const Vec3 behind = scene.position() - facing_of(scene.view.body().yaw);
  return start_move(scene, scene.enemy ? scene.enemy->seen.body.position : behind, true, input);
}

std::optional<Caster::Move> Caster::find_move(Scene& scene, const Vec3& from, bool away,
                                              std::size_t strength) {
  const double sign = away ? -1 : 1;
  const Vec3 way = (from - scene.position()) * sign;
  const double straight = yaw_of(level_direction(way)) + scene.aim_error();
  const double swerve = (scene.random.chance(0.5) ? 1 : -1) * (away ? 70 : 20);
  for (const double turn : {0.0, swerve, -swerve}) {
    const double yaw = without_negative_zero(wrap_degrees(straight + turn));
    const std::optional<Vec3> end = scene.own_hint().effect == Effect::leap
                                        ? rehearsal_.leap(scene, yaw, strength)
                                        : rehearsal_.travel(scene, yaw);
    if (!end) continue;
    const double gain = (way.norm() - (from - *end).norm()) * sign;
    if (gain >= least_gain * move_length(scene, strength)) return Move{yaw, strength};
  }
  return {};
}

bool Caster::start_move(Scene& scene, const Vec3& from, bool away, Input& input) {
  const bool leaps = scene.own_hint().effect == Effect::leap;
  std::size_t strength = 0;
  if (leaps) strength = away ? strength_after(scene, 0) : strength_for(scene, 0);
  const std::optional<Move> move = find_move(scene, from, away, strength);
  if (!move) {
    retry_at_ = scene.after(2 * retry_pause);
    return false;
  }
  const double charge = static_cast<double>(strength) + charge_margin - charge_lag(scene.view);
  push_key(scene, leaps ? charge : 0, input);
  input.turns = true;
  input.yaw = move->yaw;
  holds_still_ = true;
  flees_ = away;
  return true;
}

// It leaps early at an enemy who has come near enough.
void Caster::charge_on(Scene& scene, Input& input) {
  if (flees_ || !scene.enemy || scene.own_hint().leaps.empty()) return;
  const double charged = scene.view.clock().seconds(scene.view.now() - pressed_at_);
  const std::size_t strength = strength_after(scene, charged);
  const bool is_between_steps =
      strength != strength_after(scene, charged + charge_margin) ||
      strength != strength_after(scene, std::max(charged - charge_margin / 2, 0.0));
  if (is_between_steps || strength_for(scene, charged) > strength) return;
  if (const auto move = find_move(scene, meeting_point(scene), false, strength)) {
    input.yaw = move->yaw;
    release_at_ = scene.view.now();
  }
}

void Caster::answer_prompt(Scene& scene, Input& input) {
  const View& view = scene.view;
  prompted_at_ = std::min(prompted_at_, view.now());
  const bool is_overdue = view.clock().seconds(view.now() - prompted_at_) >= patience;
  if (scene.own_hint().effect == Effect::beam) {
    if (!is_overdue && !beam_is_worth_firing(scene)) return;
  } else {
    const Vec3 ahead = scene.position() + facing_of(view.body().yaw) * scene.own_hint().radius;
    const std::optional<Lob> lob = plan_lob(scene);
    if (!lob && !is_overdue && scene.own_hint().effect == Effect::lob) return;
    const Vec3 target = lob ? lob->target : scene.enemy ? scene.enemy->seen.body.position : ahead;
    input.aim = {AimAt::point, without_negative_zero(with_aim_error(scene, target))};
    input.arc = lob ? lob->arc : -1;
  }
  input.click = Key::down;
  prompted_at_ = never;
}

void Caster::follow_through(Scene& scene, bool is_steady, Input& input) {
  const View& view = scene.view;
  if (holds_still_ && view.now() < release_at_) charge_on(scene, input);
  if (view.prompt() == Prompt::awaiting_click && is_steady) answer_prompt(scene, input);
  if (scene.own_hint().effect == Effect::beam && view.stance().busy && scene.enemy) {
    // The beam follows the enemy by itself. A slower bot's hand trails farther behind.
    constexpr double trailing_share = 0.15;
    const Vec3& target = scene.enemy->seen.body.position;
    const Vec3 error = without_negative_zero(with_aim_error(scene, target) - target);
    const double lag = trailing_share * scene.plan.reaction_time * scene.random.unit();
    input.aim = {AimAt::player, error, scene.enemy->id, view.ping() / 2 - lag};
  }
}

Tick Caster::tend_keys(const View& view, Input& input) {
  const Tick now = view.now();
  if (now >= release_at_) input.ability = Key::up;
  if (now > pressed_at_ && input.ability == Key::again) input.ability = Key::down;
  if (holds_still_) {
    const double since = view.clock().seconds(now - release_at_);
    const bool may_yet_start =
        since <= 2 * charge_lag(view) + (view.ping() > 0 ? charge_margin : 0);
    const bool is_moving = view.seen(view.id()).phase != 0 || !view.body().grounded;
    holds_still_ = may_yet_start || (is_moving && since < longest_move);
  }
  if (input.click == Key::down || input.ability == Key::again) return 1;
  if (input.ability == Key::down) return release_at_ - now;
  return holds_still_ ? 2 : never;
}

}  // namespace reprise::bots

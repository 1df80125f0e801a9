#include "sim/bots/play/bot.hpp"

#include <algorithm>

#include "sim/bots/play/scene_facts.hpp"
#include "sim/core/trig.hpp"

namespace reprise::bots {
namespace {

constexpr double reaction_spread = 0.25;  // of the reaction time, either way
constexpr double shake_time = 1;          // seconds of walking anywhere, to come unstuck

Tick reaction(const View& view, const BotPlan& plan, Random& random) {
  const double share = random.between(1 - reaction_spread, 1 + reaction_spread);
  return std::max(1, view.clock().ticks(plan.reaction_time * share));
}

}  // namespace

Bot::Bot(const View& view, const BotPlan& plan, Random random, bool may_use_ability)
    : plan_(plan),
      random_(random),
      round_(view.round()),
      think_at_(view.now() + reaction(view, plan, random_)),
      walker_(view),
      caster_(may_use_ability),
      orbit_(random_.chance(0.5) ? 1 : -1) {}

Tick Bot::play(const View& view, Commons& commons, Input& input) {
  input.click = Key::up;
  const auto is_free = [&] { return !caster_.holds_still() && !walker_.is_committed(view); };
  const bool thinks = view.now() >= think_at_;
  if (thinks || (owes_decision_ && is_free())) {
    Scene scene(view, commons, plan_, random_);
    scene.look(grudges_);
    if (thinks) think(scene, input);
    if (is_free()) decide(scene, input);
  }
  const Tick keys_hold = caster_.tend_keys(view, input);
  const Tick legs_hold = walker_.steer(view, commons.navigators[view.map()], input);
  const Tick sword_holds = wield_sword(view, input);
  return std::min({keys_hold, legs_hold, sword_holds, think_at_ - view.now()});
}

void Bot::think(Scene& scene, Input& input) {
  think_at_ = scene.view.now() + reaction(scene.view, plan_, random_);
  owes_decision_ = true;
  grudges_.target = scene.enemy ? scene.enemy->id : nobody;
  caster_.follow_through(scene, !walker_.is_committed(scene.view), input);
  watch_enemy(scene);
}

void Bot::decide(Scene& scene, Input& input) {
  owes_decision_ = false;
  if (walker_.is_stuck()) {
    walker_.forget_stalls();
    shakes_loose_until_ = scene.after(shake_time);
    roams_until_ = 0;
  }
  if (scene.view.now() < shakes_loose_until_ && roam(scene)) return;

  SceneFacts facts(scene, errands_);
  for (const BotPlan::Entry& entry : plan_.actions) {
    facts.pickup = entry.pickup;
    if (!entry.condition.holds(facts) || !act(scene, entry, input)) continue;
    if (caster_.holds_still()) walker_.stop();
    if (entry.action <= BotAction::escape) return;
    walker_.set_sprint(entry.sprint.holds(facts));
    swings_ = entry.action != BotAction::wait;
    if (entry.action != BotAction::take) errands_.drop();
    if (entry.action != BotAction::roam) roams_until_ = 0;
    return;
  }
  walker_.stop();
  swings_ = false;
}

bool Bot::act(Scene& scene, const BotPlan::Entry& entry, Input& input) {
  switch (entry.action) {
    case BotAction::use:
      return caster_.use(scene, input);
    case BotAction::press:
      return caster_.press(scene, input);
    case BotAction::escape:
      return caster_.escape(scene, input);
    case BotAction::dodge:
      return dodge(scene);
    case BotAction::attack:
      return attack(scene, false);
    case BotAction::circle:
      return attack(scene, true);
    case BotAction::take:
      return take(scene, entry.pickup);
    case BotAction::flee:
      return flee(scene);
    case BotAction::roam:
      return roam(scene);
    case BotAction::wait:
      walker_.stop();
  }
  return true;
}

Tick Bot::wield_sword(const View& view, Input& input) {
  constexpr double turn_period = 0.05;  // seconds
  input.sword = guard_ && swings_;
  if (caster_.holds_still()) return never;
  input.turns = input.sword && !view.stance().holds_facing;
  if (!input.turns) return never;
  if (view.now() < guard_->turn_at) return guard_->turn_at - view.now();
  const double since = view.clock().seconds(view.now() - guard_->seen_at);
  const Vec3 way =
      guard_->enemy.position_after(std::min(since, 2 * turn_period)) - view.body().position;
  input.yaw = without_negative_zero(wrap_degrees(yaw_of(way) + guard_->aim_error));
  guard_->turn_at = view.now() + view.clock().ticks(turn_period);
  return guard_->turn_at - view.now();
}

}  // namespace reprise::bots

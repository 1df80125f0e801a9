#include "sim/scenario/bot_label.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/bots/plan/plan.hpp"
#include "sim/replay/format/bytes.hpp"
#include "sim/replay/format/checksum.hpp"
#include "sim/replay/layout.hpp"
#include "sim/text/numbers.hpp"

namespace reprise {
namespace {

void write_condition(replay_format::ByteWriter& out, const bots::Condition& condition) {
  out.by_number(condition.op);
  out(condition.number);
  out.by_number(condition.fact);
  out(condition.ability);
  out.list(condition.operands, write_condition);
}

std::string plan_text(const BotPlan& plan) {
  replay_format::ByteWriter actions;
  for (const BotPlan::Entry& entry : plan.actions) {
    actions.by_name(entry.action);
    write_condition(actions, entry.condition);
    write_condition(actions, entry.sprint);
    if (entry.pickup) actions.by_name(*entry.pickup);
  }
  return fmt::format("reaction_time {}, aim_error {}, target {}, actions {:.6}",
                     exact_text(plan.reaction_time), exact_text(plan.aim_error),
                     name_of(plan.target), hash_text(replay_format::checksum(actions.bytes)));
}

}  // namespace

std::string bot_label(const Scenario& scenario, PlayerId player) {
  const std::string& name = scenario.setup.players[player].bot;
  if (player >= std::ssize(scenario.bots) || !scenario.bots[player]) return name;
  const std::shared_ptr<const BotPlan>& plan = scenario.bots[player];
  if (std::ranges::count(built_in_bots, name) > 0) {
    if (load_bot(text_node("bot", name, {}), {}, scenario.setup.rules).plan == plan) return name;
  }
  return fmt::format("{} ({})", name, plan_text(*plan));
}

}  // namespace reprise

#include "sim/game/phases/server_cast.hpp"

#include "sim/game/phases/balls.hpp"
#include "sim/game/phases/damage.hpp"
#include "sim/game/phases/link.hpp"
#include "sim/game/view.hpp"

namespace reprise {

void ServerCast::start_cooldown() {
  ManagerState& manager = game_.player(id_).manager;
  if (!manager.stamped) manager.ready_at = after(game_.kit(id_).ability.terms.cooldown);
  manager.stamped = true;
}

std::optional<Vec3> ServerCast::aim() const {
  return View(game_, id_).resolve(game_.inputs[id_].aim);
}

void ServerCast::finish_load() {
  ManagerState& manager = game_.player(id_).manager;
  manager.loading = manager.asking = false;
  manager.answer_by = never;
  // These have acted by now, so a client that holds back its Use gains nothing.
  if (game_.kit(id_).ability.kind().flow != Flow::instant) start_cooldown();
  send(game_, id_, {MessageType::loaded});
}

void ServerCast::ask(const Question& question) {
  const ServerRules& server = game_.setup.rules.server;
  ManagerState& manager = game_.player(id_).manager;
  manager.asking = true;
  manager.question = question;
  manager.answer_by =
      server.authority == Authority::strict ? after(server.callback_timeout) : never;
  send(game_, id_, {.type = MessageType::callback, .question = question});
}

void ServerCast::strike(const Box& zone, double damage) {
  reprise::strike(game_, id_, zone, damage, latest_use());
}

void ServerCast::burn(const Box& zone, double damage_per_second) {
  reprise::burn(game_, id_, zone, damage_per_second / clock.rate, latest_use());
}

double ServerCast::heal(double amount) { return reprise::heal(game_, id_, amount); }

void ServerCast::throw_ball(const Flight& flight) { reprise::throw_ball(game_, id_, flight); }

void ServerCast::emit(std::string_view event, std::vector<NamedValue> details) {
  game_.emit(event, id_, std::move(details));
}

void ServerCast::measure(const Metric& metric, const Value& value, std::int32_t use) {
  game_.log.measures.push_back({id_, use, metric.name, value});
}

}  // namespace reprise

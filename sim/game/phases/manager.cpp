#include "sim/game/phases/manager.hpp"

#include <utility>

#include "sim/game/phases/link.hpp"
#include "sim/game/phases/server_cast.hpp"

namespace reprise {
namespace {

class Manager {
 public:
  Manager(Game& game, PlayerId id)
      : game_(game), id_(id), state_(game.player(id).manager), cast_(game, id) {}

  void act() {
    if (game_.now() >= state_.answer_by) {
      game_.rely_on("server.callback_timeout");
      abandon("timeout");
    }
    cast_.visit([&](auto& kind, const auto& rules) { kind.advance(cast_, rules); });
  }

  void receive(const Message& message) {
    if (message.type == MessageType::load) {
      load();
    } else if (message.type == MessageType::unlock) {
      cast_.visit([&](auto& kind, const auto& /*rules*/) {
        send(game_, id_, {MessageType::unlocked, kind.unlock()});
      });
    } else if (message.type == MessageType::use) {
      use();
    } else if (state_.asking) {
      take_reply(message);
    }
    act();
  }

 private:
  const AbilityClass& ability() const { return game_.kit(id_).ability; }
  Flow flow() const { return ability().kind().flow; }
  bool strict() const { return game_.setup.rules.server.authority == Authority::strict; }

  // Why a Load is refused. Empty if it is not.
  std::string_view objection() const {
    if (ability().terms.admins_only && !game_.setup.players[id_].admin) return "admin";
    const bool busy = cast_.stance.busy || state_.loading;
    if (busy && (strict() || flow() == Flow::long_running)) return "busy";
    if (!strict()) return "";
    if (!game_.gate_is_open()) return "round";
    return game_.now() < state_.ready_at ? "cooldown" : "";
  }

  void load() {
    if (const std::string_view reason = objection(); !reason.empty()) {
      game_.refuse(id_, reason);
      return send(game_, id_, {MessageType::loaded, false});
    }
    state_.loading = state_.expects_use = true;
    state_.stamped = false;
    if (flow() != Flow::instant) begin_use();
    cast_.visit([&](auto& kind, const auto& rules) { kind.load(cast_, rules); });
  }

  void use() {
    if (!std::exchange(state_.expects_use, false) && strict()) return game_.refuse(id_, "no_load");
    // A long ability's cooldown runs from its end, however early the Use comes.
    if (flow() != Flow::long_running) cast_.start_cooldown();
    if (flow() == Flow::instant) begin_use();
    cast_.visit([&](auto& kind, const auto& rules) { kind.use(cast_, rules); });
  }

  void begin_use() {
    ++game_.player(id_).statistics.uses;
    game_.emit("use", id_, {{"ability", ability().name}});
    cast_.measure(time_metric, game_.clock.seconds(game_.now()));
    cast_.measure(damage_metric, 0.0);
    cast_.measure(hits_metric, 0.0);
  }

  void take_reply(const Message& message) {
    if (message.type == MessageType::bring) {
      state_.aimed_from = message.root;
      cast_.visit(
          [&](auto& kind, const auto& /*rules*/) { kind.bring(cast_, message.answer.target); });
    } else if (message.type == MessageType::error) {
      // As shipped, the error ends the script that would have cleared Busy.
      if (strict()) abandon("callback_error");
    } else if (strict() && is_forged(message.answer)) {
      abandon("forged_path");
    } else {
      state_.asking = false;
      state_.answer_by = never;
      cast_.visit(
          [&](auto& kind, const auto& rules) { kind.answer(cast_, rules, message.answer); });
    }
  }

  bool is_forged(const Answer& answer) const {
    constexpr double rounding = 1e-6;  // studs; the client's clamp and this difference both round
    const Question& question = state_.question;
    const double distance = (answer.target - state_.aimed_from).cwiseAbs().maxCoeff();
    return question.aims && (answer.starts_at_target || distance > question.range + rounding ||
                             !Range{0, question.max_arc}.contains(answer.arc));
  }

  void abandon(std::string_view reason) {
    game_.refuse(id_, reason);
    clean_up_ability(game_, id_);
    cast_.finish_load();
  }

  Game& game_;
  PlayerId id_;
  ManagerState& state_;
  ServerCast cast_;
};

}  // namespace

void manager_acts(Game& game, PlayerId id) { Manager(game, id).act(); }

void manager_receives(Game& game, PlayerId id, const Message& message) {
  Manager(game, id).receive(message);
}

void follow_moves(Game& game) {
  for (PlayerId id = 0; id < game.players(); ++id) {
    if (!game.player(id).playing) continue;
    ServerCast cast(game, id);
    cast.visit([&](auto& kind, const auto& rules) {
      kind.after_move(cast, rules, game.seats[id].movement);
    });
  }
}

void clean_up_ability(Game& game, PlayerId id) {
  ServerCast cast(game, id);
  cast.visit([&](auto& kind, const auto& /*rules*/) {
    kind.cleanup(cast);
    kind = {};
  });
  cast.stance = {};
}

}  // namespace reprise

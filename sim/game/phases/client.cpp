#include "sim/game/phases/client.hpp"

#include <algorithm>
#include <utility>

#include "sim/core/trig.hpp"
#include "sim/game/phases/link.hpp"
#include "sim/game/view.hpp"

namespace reprise {
namespace {

struct Edges {
  bool released;
  bool pressed;
};

Edges read_key(Key key, bool& was_down) {
  const Edges edges{was_down && key != Key::down,
                    key == Key::again || (key == Key::down && !was_down)};
  was_down = key != Key::up;
  return edges;
}

class Client {
 public:
  Client(Game& game, PlayerId id) : game_(game), id_(id), state_(game.player(id).client) {}

  void act() {
    const Input& input = game_.inputs[id_];
    const Edges ability = read_key(input.ability, state_.ability_down);
    const Edges click = read_key(input.click, state_.click_down);

    if (is_due(state_.confirm_at)) finish_load();
    if (ability.released && std::exchange(state_.owes_unlock, false)) {
      state_.unlock_at = game_.after(rules().release_delay);
    }
    if (is_due(state_.unlock_at)) say({MessageType::unlock});
    if (ability.pressed) press();
    if (is_due(state_.load_at)) say({MessageType::load});
    if (state_.ability_down && cheat() == Cheat::spam_use && game_.player(id_).playing) {
      say({MessageType::use});
    }
    if (state_.prompt != Prompt::none) follow_prompt(input, click);
  }

  void receive(const Message& message) {
    if (message.type == MessageType::callback) {
      take_question(message.question);
    } else if (message.type == MessageType::unlocked) {
      if (message.yes) confirm();
    } else if (!message.yes) {
      state_.load_pending = state_.owes_use = false;
    } else {
      state_.prompt = Prompt::none;
      state_.confirm_at = game_.after(delay());
      if (is_due(state_.confirm_at)) finish_load();
    }
  }

 private:
  const ClientRules& rules() const { return game_.kit(id_).client; }
  Cheat cheat() const { return game_.setup.players[id_].cheat; }
  void say(const Message& message) { send(game_, id_, message); }

  double delay() const {
    return game_.kit(id_).ability.kind().flow == Flow::long_running ? rules().long_ability_delay
                                                                    : 0;
  }

  bool is_due(Tick& deadline) const {
    if (game_.now() < deadline) return false;
    deadline = never;
    return true;
  }

  // Why the client allows no use now. Empty if it does.
  std::string_view objection() const {
    if (!game_.player(id_).playing) return "not_playing";
    if (cheat() == Cheat::spam_use) return "";
    if (!game_.gate_is_open()) return "round";
    return game_.now() < state_.ready_at ? "cooldown" : "";
  }

  void press() {
    if (const std::string_view reason = objection(); !reason.empty()) {
      game_.refuse(id_, reason);
    } else if (state_.load_pending) {
      game_.refuse(id_, "pending");
    } else {
      state_.load_pending = state_.owes_unlock = true;
      state_.owes_use = cheat() != Cheat::spam_use;
      state_.load_at = game_.after(delay());
    }
  }

  void finish_load() {
    state_.load_pending = false;
    confirm();
  }

  void confirm() {
    if (!std::exchange(state_.owes_use, false) || !objection().empty()) return;
    state_.ready_at = game_.after(game_.kit(id_).ability.terms.cooldown + rules().cooldown_margin);
    say({MessageType::use});
  }

  void take_question(const Question& question) {
    if (cheat() == Cheat::never_answer) return;
    if (cheat() == Cheat::throw_error) return say({MessageType::error});
    state_.question = question;
    state_.prompt = Prompt::awaiting_click;
  }

  void follow_prompt(const Input& input, Edges click) {
    if (state_.prompt == Prompt::awaiting_click) {
      if (!click.pressed) return;
      if (!state_.question.aims) return answer();
      choose_target(input.aim);
      click.released = false;
    }
    if (input.arc >= 0) state_.answer.arc = std::min(input.arc, state_.question.max_arc);
    if (click.released || game_.now() >= state_.let_go_at) answer();
  }

  void choose_target(const Aim& aim) {
    const Body& body = game_.player(id_).body;
    const Question& question = state_.question;
    const Vec3 ahead =
        body.position + facing_of(body.yaw) * question.range - upward(root_above_feet);
    const Vec3 wanted = View(game_, id_).resolve(aim).value_or(ahead);
    const Vec3 reach = Vec3::Constant(question.range);
    const bool forges = cheat() == Cheat::forge_path;
    const Vec3 allowed = wanted.cwiseMax(body.position - reach).cwiseMin(body.position + reach);
    state_.answer = {forges ? wanted : allowed, std::min(question.default_arc, question.max_arc),
                     forges};
    state_.prompt = Prompt::holding_click;
    state_.let_go_at = game_.now() + question.max_hold;
    say({.type = MessageType::bring, .answer = state_.answer});
  }

  void answer() {
    state_.prompt = Prompt::none;
    say({.type = MessageType::answer, .answer = state_.answer});
  }

  Game& game_;
  PlayerId id_;
  ClientState& state_;
};

}  // namespace

void client_acts(Game& game, PlayerId id) { Client(game, id).act(); }

void client_receives(Game& game, PlayerId id, const Message& message) {
  Client(game, id).receive(message);
}

}  // namespace reprise

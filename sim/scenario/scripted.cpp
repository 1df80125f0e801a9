// Turns cues into each tick's input.
#include <array>

#include "sim/game/simulation.hpp"
#include "sim/scenario/script.hpp"

namespace reprise {
namespace {

class Actor {
 public:
  Actor(PlayerId player, const Script& script) : player_(player), cues_(script) {}

  void act(Tick now, std::span<Input> inputs) {
    Input& input = inputs[player_];
    input.turns = false;
    for (; !cues_.empty() && cues_.front().at <= now; cues_ = cues_.subspan(1)) {
      take(cues_.front(), input);
    }
    if (now >= move_until_) input.move = Vec3::Zero();
    input.ability = key(Button::ability, now, input.ability);
    input.click = key(Button::click, now, input.click);
    input.jump = is_down(Button::jump, now);
    input.sword = is_down(Button::sword, now);
    input.sprint = is_down(Button::sprint, now);
  }

 private:
  struct Press {
    Tick from = never;
    Tick until = 0;
  };

  void take(const Cue& cue, Input& input) {
    for (const Button button : cue.presses) {
      presses_[static_cast<std::size_t>(button)] = {cue.at, cue.at + cue.hold};
    }
    if (cue.move) {
      input.move = *cue.move;
      move_until_ = cue.at + cue.move_for;
    }
    if (cue.yaw) {
      input.turns = true;
      input.yaw = *cue.yaw;
    }
    input.aim = cue.aim.value_or(input.aim);
    input.arc = cue.arc.value_or(input.arc);
  }

  const Press& press(Button button) const { return presses_[static_cast<std::size_t>(button)]; }
  bool is_down(Button button, Tick now) const { return now < press(button).until; }

  Key key(Button button, Tick now, Key before) const {
    if (!is_down(button, now)) return Key::up;
    return press(button).from == now && before != Key::up ? Key::again : Key::down;
  }

  PlayerId player_;
  std::span<const Cue> cues_;  // Those still to come.
  std::array<Press, enum_names<Button>.size()> presses_;
  Tick move_until_ = 0;
};

class Scripted final : public InputSource {
 public:
  explicit Scripted(std::span<const Script> scripts) {
    for (PlayerId id = 0; id < std::ssize(scripts); ++id) {
      if (!scripts[id].empty()) actors_.emplace_back(id, scripts[id]);
    }
  }

  void fill(const Simulation& simulation, std::span<Input> inputs) override {
    for (Actor& actor : actors_) actor.act(simulation.state().tick, inputs);
  }

 private:
  std::vector<Actor> actors_;
};

}  // namespace

std::unique_ptr<InputSource> make_scripted(std::span<const Script> scripts) {
  return std::make_unique<Scripted>(scripts);
}

}  // namespace reprise

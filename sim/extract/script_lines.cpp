// From a row of inputs for each tick back to the cues of a script.
#include <fmt/format.h>

#include "sim/extract/footage.hpp"
#include "sim/scenario/writing.hpp"
#include "sim/text/numbers.hpp"

namespace reprise {
namespace {

Key key_of(const Input& input, Button button) {
  const auto held = [](bool down) { return down ? Key::down : Key::up; };
  switch (button) {
    case Button::ability:
      return input.ability;
    case Button::click:
      return input.click;
    case Button::jump:
      return held(input.jump);
    case Button::sword:
      return held(input.sword);
    case Button::sprint:
      return held(input.sprint);
  }
  return Key::up;
}

std::string aim_text(const Aim& aim, const Setup& setup) {
  if (aim.at == AimAt::nothing) return "null";
  if (aim.at == AimAt::point) return exact_text(aim.point);
  std::string text = "{player: " + yaml_text(setup.players[aim.player].name);
  if (aim.lead != 0) text += ", lead: " + exact_text(aim.lead);
  if (!aim.point.isZero(0)) text += ", offset: " + exact_text(aim.point);
  return text + "}";
}

// All but the presses, which each need a line for their `hold`.
std::string steering_text(const Input& before, const Input& input, const Setup& setup) {
  std::string text;
  if (input.move != before.move) text += ", move: " + exact_text(input.move);
  if (input.turns) text += ", face: " + exact_text(input.yaw);
  if (const std::string aim = aim_text(input.aim, setup); aim != aim_text(before.aim, setup))
    text += ", aim: " + aim;
  if (input.arc != before.arc && input.arc >= 0) text += ", arc: " + exact_text(input.arc);
  return text;
}

}  // namespace

std::vector<std::string> script_lines(std::span<const Input> inputs, const Setup& setup) {
  const Clock clock = setup.rules.clock();
  std::vector<std::string> lines;
  for (Tick tick = 0; tick < std::ssize(inputs); ++tick) {
    const Input before = tick == 0 ? Input() : inputs[tick - 1];
    const std::string at = time_text(tick, clock);
    const std::string steering = steering_text(before, inputs[tick], setup);
    if (!steering.empty()) lines.push_back(fmt::format("{{at: {}{}}}", at, steering));
    for (std::size_t i = 0; i < enum_names<Button>.size(); ++i) {
      const auto button = static_cast<Button>(i);
      const Key key = key_of(inputs[tick], button);
      if (key == Key::up || (key == Key::down && key_of(before, button) != Key::up)) continue;
      Tick end = tick + 1;
      while (end < std::ssize(inputs) && key_of(inputs[end], button) == Key::down) ++end;
      const std::string hold = end == tick + 1 ? "" : ", hold: " + time_text(end - tick, clock);
      lines.push_back(fmt::format("{{at: {}, press: {}{}}}", at, name_of(button), hold));
    }
  }
  return lines;
}

}  // namespace reprise

#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "sim/game/input.hpp"
#include "sim/game/setup.hpp"
#include "sim/text/yaml.hpp"

namespace reprise {

enum class Button { ability, jump, click, sword, sprint };
constexpr auto names_of(Button) { return names("ability", "jump", "click", "sword", "sprint"); }

constexpr auto input_keys = names("at", "press", "hold", "move", "for", "face", "aim", "arc", "id");
constexpr auto aim_keys = names("player", "lead", "offset");

// One entry of a player's `inputs`.
struct Cue {
  Tick at = 0;
  std::vector<Button> presses;
  Tick hold = 1;
  std::optional<Vec3> move;
  Tick move_for = never;
  std::optional<double> yaw;
  std::optional<Aim> aim;
  std::optional<double> arc;
};

// In order of time.
using Script = std::vector<Cue>;

// An input at or after `end` is an error.
Script read_script(const Node& inputs, const Setup& setup, Tick end);

// A list, or text such as "0, 3, 0", where a number or a name could stand too.
bool holds_vector(const Node& node);

// A level direction, or a number of degrees.
double read_yaw(const Node& facing);

// Plays those players whose script is not empty. The scripts must outlive it.
std::unique_ptr<InputSource> make_scripted(std::span<const Script> scripts);

}  // namespace reprise

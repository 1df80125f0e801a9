#pragma once

#include <memory>
#include <string>
#include <vector>

#include "sim/game/input.hpp"
#include "sim/game/setup.hpp"
#include "sim/text/yaml.hpp"

namespace reprise {

constexpr auto built_in_bots = names("fighter", "novice", "expert");

// What a bot's YAML may hold. `actions` and `first` are lists of actions, each a name or a map.
constexpr auto bot_keys =
    names("name", "extends", "reaction_time", "aim_error", "target", "actions", "first");
constexpr auto bot_action_keys = names("do", "if", "sprint", "pickup");
constexpr Range reaction_times{0, 10};
constexpr Range aim_errors{0, 90};

enum class BotAction { use, press, escape, dodge, attack, circle, take, flee, roam, wait };
constexpr auto names_of(BotAction) {
  return names("use", "press", "escape", "dodge", "attack", "circle", "take", "flee", "roam",
               "wait");
}

enum class BotTarget { nearest, weakest };
constexpr auto names_of(BotTarget) { return names("nearest", "weakest"); }

// How a bot plays: its priority list, reaction time and aim error. Immutable.
struct BotPlan;

struct LoadedBot {
  std::string name;  // Such as "expert".
  std::shared_ptr<const BotPlan> plan;
  std::vector<Path> files;  // All that were read.
};

// `bot` is the value of a player's `bot` key. Paths are relative to the file `named_in`, and
// conditions may name the abilities in `rules`. Safe to call from several threads.
LoadedBot load_bot(const Node& bot, const Path& named_in, const Rules& rules);

// Plays those players who have a plan. `plans` has an entry for each player.
std::unique_ptr<InputSource> make_bots(const Setup& setup,
                                       std::span<const std::shared_ptr<const BotPlan>> plans);

}  // namespace reprise

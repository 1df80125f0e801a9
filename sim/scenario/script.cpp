#include "sim/scenario/script.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "sim/core/trig.hpp"
#include "sim/scenario/metrics.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

constexpr Range any_coordinate{-limits::coordinate, limits::coordinate};

Tick read_ticks(const Node& time, Clock clock) {
  return clock.ticks(time.as_number({0, limits::seconds}, "s"));
}

// As with Humanoid:Move, a direction shorter than 1 walks slower.
Vec3 read_move(const Node& move) {
  const Vec3 typed = move.as_vector(any_coordinate);
  const Vec3 way = horizontal(typed);
  if (way.isZero(0) && typed.y() != 0) {
    fail(move.place, "move is a level direction, and this one is upright; to jump, press: jump");
  }
  constexpr double rounding = 1e-9;  // A recorded unit vector keeps its bits.
  return way.norm() <= 1 + rounding ? way : clamp_length(way, 1);
}

Aim read_aim(const Node& aim, const Setup& setup) {
  if (aim.is_null()) return {};
  if (holds_vector(aim)) return {.at = AimAt::point, .point = aim.as_vector(any_coordinate)};
  if (aim.is_scalar())
    return {.at = AimAt::player, .player = find_player(setup, aim.text, aim.place)};
  aim.allow_keys(aim_keys, "an aim");
  const Node& player = aim.require("player");
  const Node* offset = aim.find("offset");
  const Node* lead = aim.find("lead");
  return {.at = AimAt::player,
          .point = offset != nullptr ? offset->as_vector(any_coordinate) : Vec3::Zero(),
          .player = find_player(setup, player.as_text(), player.place),
          .lead = lead != nullptr ? lead->as_number({-60, 60}, "s") : 0};
}

void check_companions(const Node& input) {
  for (const auto& [key, needed] : {std::pair("hold", "press"), std::pair("for", "move")}) {
    if (const Node* node = input.find(key); node != nullptr && input.find(needed) == nullptr) {
      fail(node->key_place, fmt::format("\"{}\" goes with \"{}\", which this input lacks; a press "
                                        "takes \"hold\" and a move takes \"for\"",
                                        key, needed));
    }
  }
  if (std::ranges::none_of(names("press", "move", "face", "aim", "arc"),
                           [&](std::string_view key) { return input.find(key) != nullptr; })) {
    fail(input.place, "this input does nothing; give it press, move, face, aim or arc");
  }
}

Cue read_cue(const Node& input, const Setup& setup, Tick end) {
  const Clock clock = setup.rules.clock();
  input.allow_keys(input_keys, "an input");
  check_companions(input);

  const Node& at = input.require("at");
  Cue cue{.at = read_ticks(at, clock)};
  if (cue.at >= end) {
    fail(at.place, fmt::format("this input comes at {} s, and the run is over at {} s; make the "
                               "duration longer or remove it",
                               short_text(clock.seconds(cue.at)), short_text(clock.seconds(end))));
  }
  if (const Node* press = input.find("press")) {
    if (press->is_list() && press->children.empty())
      fail(press->place, "this presses nothing; name a button");
    for (const Node& button : press->is_list() ? std::span(press->children) : std::span(press, 1)) {
      cue.presses.push_back(button.as_choice<Button>());
    }
  }
  if (const Node* hold = input.find("hold")) cue.hold = std::max(1, read_ticks(*hold, clock));
  if (const Node* move = input.find("move")) cue.move = read_move(*move);
  if (const Node* time = input.find("for")) cue.move_for = read_ticks(*time, clock);
  if (const Node* face = input.find("face")) cue.yaw = read_yaw(*face);
  if (const Node* aim = input.find("aim")) cue.aim = read_aim(*aim, setup);
  if (const Node* arc = input.find("arc")) cue.arc = arc->as_number(any_length, "studs");
  return cue;
}

}  // namespace

bool holds_vector(const Node& node) {
  const std::string_view text = node.text;
  return node.is_list() || (std::ranges::count(text, ',') == 2 &&
                            parse_number(trim(text.substr(0, text.find(',')))).has_value());
}

double read_yaw(const Node& facing) {
  if (facing.is_scalar() && !holds_vector(facing))
    return facing.as_number({-36'000, 36'000}, "degrees");
  const Vec3 way = horizontal(facing.as_vector(any_coordinate));
  if (way.isZero(0)) fail(facing.place, "a facing needs some x or z, such as [0, 0, -1]");
  return without_negative_zero(yaw_of(way));
}

Script read_script(const Node& inputs, const Setup& setup, Tick end) {
  Script script;
  std::set<std::string> ids;
  for (const Node& input : inputs.as_list()) {
    script.push_back(read_cue(input, setup, end));
    const Node* id = input.find("id");
    if (id != nullptr && !ids.insert(folded_name(id->as_text())).second) {
      fail(id->place, fmt::format("two inputs have the id {}; rename one", in_quotes(id->text)));
    }
  }
  std::ranges::stable_sort(script, {}, &Cue::at);
  return script;
}

}  // namespace reprise

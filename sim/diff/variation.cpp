#include "sim/diff/variation.hpp"

#include <algorithm>

#include "sim/diff/causes.hpp"
#include "sim/scenario/bot_label.hpp"
#include "sim/scenario/played.hpp"

namespace reprise {
namespace {

PlayerId id_in(const Setup& setup, std::string_view name) {
  const auto found = std::ranges::find(setup.players, name, &PlayerSetup::name);
  return found == setup.players.end() ? nobody
                                      : static_cast<PlayerId>(found - setup.players.begin());
}

// Plays another run alongside, and hands on the inputs of some of its players.
class BorrowedInputs {
 public:
  BorrowedInputs(const Scenario& lender, std::vector<std::string> players)
      : lender_(lender), players_(std::move(players)) {}

  void fill(const Simulation& simulation, std::span<Input> inputs) {
    if (players_.empty()) return;
    const Setup& setup = simulation.setup();
    const Setup& lent = lender_.simulation().setup();
    // Under another tick rate, each input still comes at its time.
    const std::int64_t due =
        std::int64_t{simulation.state().tick} * lent.rules.clock().rate / setup.rules.clock().rate;
    const auto is_behind = [&] { return lender_.simulation().state().tick <= due; };
    while (is_behind() && !lender_.finished()) lender_.step();
    for (const std::string& name : players_) {
      Input& input = inputs[id_in(setup, name)];
      input = is_behind() ? Input() : lender_.inputs()[id_in(lent, name)];
      if (input.aim.at != AimAt::player) continue;
      input.aim.player = id_in(setup, lent.players[input.aim.player].name);
      if (input.aim.player == nobody) input.aim = {};
    }
  }

 private:
  Playback lender_;
  std::vector<std::string> players_;
};

class MixedInputs final : public InputSource {
 public:
  MixedInputs(const Scenario& a, const std::vector<std::string>& from_a, const Scenario& b,
              const std::vector<std::string>& from_b)
      : a_(a, from_a), b_(b, from_b) {}

  void fill(const Simulation& simulation, std::span<Input> inputs) override {
    a_.fill(simulation, inputs);
    b_.fill(simulation, inputs);
  }

 private:
  BorrowedInputs a_;
  BorrowedInputs b_;
};

void put_value(std::vector<NamedValue>& values, const std::string& name,
               const std::optional<Value>& value) {
  std::erase_if(values, [&name](const NamedValue& old) { return old.name == name; });
  if (value) values.push_back({name, *value});
}

void change_roster(std::vector<RecordedPlayer>& roster, const Heading& b, const Cause& cause) {
  const RecordedPlayer* in_b = find_recorded_player(b, cause.player);
  const auto player = std::ranges::find(roster, cause.player, &RecordedPlayer::name);
  if (cause.player.empty()) {
    std::ranges::stable_sort(
        roster, {}, [&b](const RecordedPlayer& one) { return find_recorded_player(b, one.name); });
    return;
  }
  if (player == roster.end()) return roster.push_back(*in_b);
  if (in_b == nullptr) {
    roster.erase(player);
    return;
  }
  const std::string key = cause.key.substr(cause.player.size() + 1);
  constexpr std::string_view own_rules = "rules.";
  if (key == "ability") {
    player->ability = in_b->ability;
  } else if (key == "bot") {
    player->bot = in_b->bot;
  } else if (key == "yaw") {
    player->yaw = in_b->yaw;
  } else if (key.starts_with("position")) {
    player->positions = in_b->positions;
  } else if (key.starts_with(own_rules)) {
    put_value(player->settings, key.substr(own_rules.size()), cause.b);
  } else {
    put_value(player->values, key, cause.b);
  }
}

Map with_part_changed(Map map, const Map& b, const Cause& cause) {
  const auto in_a = static_cast<std::ptrdiff_t>(cause.part_a);
  const bool is_base = map.base && in_a >= 0 && map.base->part == cause.part_a;
  if (cause.part_b == PartId::none) {
    map.parts.erase(map.parts.begin() + in_a);
    if (is_base) map.base->part = PartId::none;
    if (map.base && map.base->part > cause.part_a) {
      map.base->part = static_cast<PartId>(static_cast<int>(map.base->part) - 1);
    }
    return map;
  }
  Part part = b.parts[static_cast<std::size_t>(cause.part_b)];
  if (part.model >= 0) {
    map.models.push_back(b.models[part.model]);
    part.model = static_cast<std::int32_t>(map.models.size() - 1);
  }
  if (part.shape == Shape::terrain) map.terrain = b.terrain;
  if (is_base) map.base = Base{cause.part_a, part.position, part.size, part.rotation};
  (in_a < 0 ? map.parts.emplace_back() : map.parts[in_a]) = std::move(part);
  return map;
}

// Causes about one part change that part; any others bring in the whole of the other map.
void change_map(std::vector<std::shared_ptr<const World>>& worlds, const Setup& b,
                std::span<const Cause> causes) {
  const Cause& cause = causes.front();
  if (cause.map >= worlds.size() || cause.map >= b.maps.size()) {
    worlds = b.maps;
    return;
  }
  const bool one_part = std::ranges::all_of(causes, [&cause](const Cause& other) {
    return other.part_a == cause.part_a && other.part_b == cause.part_b &&
           (cause.part_a != PartId::none || cause.part_b != PartId::none);
  });
  worlds[cause.map] = one_part ? std::make_shared<const World>(with_part_changed(
                                     worlds[cause.map]->map(), b.maps[cause.map]->map(), cause))
                               : b.maps[cause.map];
}

Setup varied_setup(const Scenario& run_a, const Scenario& run_b, std::span<const Cause> causes) {
  const Setup& a = run_a.setup;
  const Setup& b = run_b.setup;
  Heading heading = Played(run_a).heading();
  const Heading other = Played(run_b).heading();
  std::vector<std::shared_ptr<const World>> worlds = a.maps;
  double seconds = heading.clock().seconds(a.ticks);
  for (const Cause& cause : causes) {
    if (cause.kind == CauseKind::rule) put_value(heading.rules, cause.key, cause.b);
    if (cause.kind == CauseKind::roster) change_roster(heading.players, other, cause);
    if (cause.kind == CauseKind::seed) heading.seed = b.seed;
    if (cause.kind != CauseKind::length) continue;
    heading.rounds = b.rounds;
    seconds = other.clock().seconds(b.ticks);
  }
  if (!causes.empty() && causes.front().kind == CauseKind::map) change_map(worlds, b, causes);
  for (RecordedPlayer& player : heading.players) {
    if (!player.positions.empty())
      player.positions.resize(worlds.size(), Vec3(player.positions[0]));
  }
  Setup setup = setup_of(heading, std::move(worlds));
  setup.ticks = setup.rules.clock().ticks(seconds);
  return setup;
}

// The plan of the player's bot, from whichever run has it.
std::shared_ptr<const BotPlan> plan_for(const PlayerSetup& player, const Scenario& a,
                                        const Scenario& b) {
  for (const Scenario* run : {&a, &b}) {
    const PlayerId id = id_in(run->setup, player.name);
    if (id != nobody && run->bots[id] && bot_label(*run, id) == player.bot) return run->bots[id];
  }
  return nullptr;
}

}  // namespace

Scenario variation(const Scenario& a, const Scenario& b, std::span<const Cause> causes) {
  Scenario varied{.name = a.name, .setup = varied_setup(a, b, causes)};
  std::vector<std::string> from_a;
  std::vector<std::string> from_b;
  for (const PlayerSetup& player : varied.setup.players) {
    varied.scripts.emplace_back();
    varied.bots.push_back(plan_for(player, a, b));
    if (varied.bots.back()) continue;
    const bool acts_as_in_b = std::ranges::any_of(causes, [&player](const Cause& cause) {
      return cause.player == player.name &&
             (cause.kind == CauseKind::inputs || cause.key == player.name + ".bot");
    });
    (acts_as_in_b || id_in(a.setup, player.name) == nobody ? from_b : from_a)
        .push_back(player.name);
  }
  varied.recorded = [&a, &b, from_a, from_b] {
    return std::make_unique<MixedInputs>(a, from_a, b, from_b);
  };
  return varied;
}

}  // namespace reprise

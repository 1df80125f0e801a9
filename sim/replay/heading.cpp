#include "sim/replay/heading.hpp"

#include <algorithm>

#include "sim/game/simulation.hpp"
#include "sim/replay/format/bytes.hpp"

namespace reprise {
namespace {

std::vector<NamedValue> listed_values(const PlayerSetup& player) {
  std::vector<NamedValue> values;
  for (const Rule& rule : list_rules(player)) values.push_back({rule.key, rule.get()});
  return values;
}

std::vector<std::string> known_event_types() {
  std::vector<std::string> types(game_events.begin(), game_events.end());
  for (const AbilityKind& kind : ability_kinds()) {
    types.insert(types.end(), kind.events.begin(), kind.events.end());
  }
  std::ranges::sort(types);
  types.erase(std::unique(types.begin(), types.end()), types.end());
  return types;
}

PlayerSetup restore_player(const RecordedPlayer& recorded, const Rules& rules) {
  PlayerSetup player{recorded.name,     recorded.ability,   recorded.bot,
                     recorded.settings, recorded.positions, recorded.yaw};
  const RuleList list = list_rules(player);
  for (const NamedValue& value : recorded.values) store_setting(list, value);
  for (const Vec3& position : player.positions) {
    replay_format::require(position.cwiseAbs().maxCoeff() <= 8 * limits::coordinate,
                           "a player starts at an impossible position");
  }
  replay_format::require(std::abs(player.yaw.value_or(0)) <= 1e9, "a player's yaw is impossible");
  if (find_class(rules.abilities, player.ability) == nullptr) {
    throw InputError("there is no ability \"" + player.ability + "\"");
  }
  kit_of(rules, player);
  return player;
}

}  // namespace

Heading heading_of(const Simulation& simulation) {
  const Setup& setup = simulation.setup();
  Heading heading{.seed = setup.seed,
                  .tick_rate = setup.rules.clock().rate,
                  .rounds = setup.rounds,
                  .tick_limit = setup.ticks,
                  .rules = settings_of(setup.rules),
                  .event_types = known_event_types(),
                  .state = state_layout(simulation),
                  .inputs = input_layout(setup)};
  for (const PlayerSetup& player : setup.players) {
    heading.players.push_back({player.name, player.ability, player.bot, player.settings,
                               player.positions, player.yaw, listed_values(player)});
  }
  for (const auto& world : setup.maps) heading.maps.emplace_back(world, &world->map());
  return heading;
}

Setup setup_of(const Heading& heading) {
  std::vector<std::shared_ptr<const World>> worlds;
  worlds.reserve(heading.maps.size());
  for (const auto& map : heading.maps) worlds.push_back(std::make_shared<const World>(*map));
  return setup_of(heading, std::move(worlds));
}

Setup setup_of(const Heading& heading, std::vector<std::shared_ptr<const World>> worlds) {
  Setup setup{.seed = heading.seed,
              .maps = std::move(worlds),
              .rounds = heading.rounds,
              .ticks = heading.tick_limit};
  try {
    apply_settings(setup.rules, heading.rules);
    for (const RecordedPlayer& player : heading.players) {
      setup.players.push_back(restore_player(player, setup.rules));
    }
  } catch (const InputError& error) {
    throw InputError(std::string("this version of Reprise cannot play the recorded set-up: ") +
                     error.what());
  }
  return setup;
}

const std::vector<Setting>& default_rules() {
  static const std::vector<Setting> defaults = settings_of(Rules());
  return defaults;
}

const std::vector<NamedValue>& default_player_values() {
  static const std::vector<NamedValue> defaults = listed_values(PlayerSetup());
  return defaults;
}

const Value* find_value(std::span<const NamedValue> values, std::string_view name) {
  const auto found = std::ranges::find(values, name, &NamedValue::name);
  return found == values.end() ? nullptr : &found->value;
}

}  // namespace reprise

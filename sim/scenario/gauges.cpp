#include "sim/scenario/gauges.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/maps/paths.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

constexpr auto axis_names = names("x", "y", "z");

bool means_nothing(std::string_view typed) {
  return typed.empty() || find_name(typed, names("none", "nothing", "nobody", "null"));
}

// Text that is one of a few names, or empty.
Gauge one_of(Gauge gauge, std::vector<std::string> choices) {
  gauge.type = RuleType::choice;
  gauge.matches = [](const std::string& value, std::string_view typed) {
    return same_name(value, typed) || (value.empty() && means_nothing(typed));
  };
  gauge.check = [choices = std::move(choices)](std::string_view typed, const Place& place) {
    if (means_nothing(typed) || find_name(typed, views_of(choices))) return;
    fail(place,
         fmt::format("it is never {}; {}", in_quotes(typed), suggest(typed, views_of(choices))));
  };
  return gauge;
}

// A part's path, of which the last names are enough.
Gauge part_path(Gauge gauge, const Setup& setup) {
  gauge.type = RuleType::choice;
  gauge.matches = [](const std::string& path, std::string_view typed) {
    if (path.empty()) return means_nothing(typed);
    const std::vector<std::string_view> whole = split_path(path);
    const std::vector<std::string_view> end = split_path(typed);
    return end.size() <= whole.size() &&
           std::equal(end.rbegin(), end.rend(), whole.rbegin(), same_name);
  };
  gauge.check = [maps = setup.maps](std::string_view typed, const Place& place) {
    const auto has_it = [&](const auto& world) {
      return !parts_called(world->map(), typed).empty();
    };
    if (!means_nothing(typed) && std::ranges::none_of(maps, has_it)) {
      find_part(maps.front()->map(), typed, place);
    }
  };
  return gauge;
}

// Calls leaf(group, name, axis, value) for each observable number, flag, enum and part.
template <class Leaf>
struct Leaves {
  Leaf leaf;
  std::string group = {};

  void internal(std::string_view /*name*/, const auto& /*value*/) {}

  template <class T>
  void operator()(std::string_view name, T& value) {
    if constexpr (std::is_same_v<T, Vec3>) {
      for (int axis = 0; axis < 3; ++axis) leaf(group, name, axis_names[axis], value[axis]);
    } else if constexpr (HasFields<T, Leaves>) {
      Leaves inner{leaf, group + std::string(name) + "."};
      value.fields(inner);
    } else {
      leaf(group, name, "", value);
    }
  }
};

template <class Leaf>
void visit_leaves(const Player& player, Leaf leaf) {
  Leaves<Leaf> leaves{leaf};
  read_fields(player, leaves);
}

Value read_leaf(const Simulation& simulation, PlayerId player, int wanted) {
  Value found;
  int index = 0;
  visit_leaves(simulation.state().players[player],
               [&]<class T>(std::string_view, std::string_view, std::string_view, T value) {
                 if (index++ != wanted) return;
                 if constexpr (std::is_same_v<T, PartId>) {
                   found = value == PartId::none ? "" : simulation.world().part(value).path;
                 } else if constexpr (NamedEnum<T>) {
                   found = std::string(name_of(value));
                 } else if constexpr (std::is_same_v<T, bool>) {
                   found = value;
                 } else {
                   found = static_cast<double>(value);
                 }
               });
  return found;
}

void add_field_gauges(const Setup& setup, PlayerId player, const AbilityClass& ability,
                      std::vector<Gauge>& gauges) {
  int index = 0;
  visit_leaves(
      Player{.ability = ability.kind().idle},
      [&]<class T>(std::string_view group, std::string_view name, std::string_view axis, T) {
        Gauge gauge{.name = fmt::format("{}{}{}{}", group, name, axis.empty() ? "" : ".", axis),
                    .unit = name == "position"   ? "studs"
                            : name == "velocity" ? "studs/s"
                                                 : "",
                    .type = std::is_same_v<T, bool> ? RuleType::flag : RuleType::number,
                    .read = [player, leaf = index++](const Tally& tally) {
                      return read_leaf(tally.simulation(), player, leaf);
                    }};
        if constexpr (std::is_same_v<T, PartId>) gauge = part_path(gauge, setup);
        if constexpr (NamedEnum<T>)
          gauge = one_of(gauge, {enum_names<T>.begin(), enum_names<T>.end()});
        gauges.push_back(std::move(gauge));
      });
}

void add_event_gauges(PlayerId player, std::vector<Gauge>& gauges) {
  const auto add = [&](Names types) {
    for (const std::string_view type : types) {
      if (player != nobody && type.starts_with("round_")) continue;
      gauges.push_back(
          {.name = fmt::format("events.{}", type), .read = [player, type](const Tally& tally) {
             return Value(static_cast<double>(tally.events(player, type)));
           }});
    }
  };
  add(game_events);
  for (const AbilityKind& kind : ability_kinds()) add(kind.events);
}

// `gods_dash` counts as `dash`, and not as `exactly dash`.
Gauge carried_ability(const Setup& setup, const AbilityClass& ability) {
  static constexpr std::string_view exactly = "exactly ";
  std::vector<std::string> choices = ability.ancestors;
  choices.push_back(ability.name);
  for (const AbilityClass& other : setup.rules.abilities) choices.push_back(other.name);
  Gauge gauge = one_of(
      {.name = "ability", .read = [name = ability.name](const Tally&) { return Value(name); }},
      choices);
  gauge.matches = [ancestors = ability.ancestors](const std::string& name, std::string_view typed) {
    if (typed.starts_with(exactly)) return same_name(name, typed.substr(exactly.size()));
    return same_name(name, typed) || find_name(typed, views_of(ancestors));
  };
  gauge.check = [check = gauge.check](std::string_view typed, const Place& place) {
    check(typed.substr(typed.starts_with(exactly) ? exactly.size() : 0), place);
  };
  return gauge;
}

Gauge round_gauge(std::string_view name, std::string_view unit, bool once_ended, auto read) {
  return {.name = std::string(name),
          .unit = unit,
          .read = [=](const Tally& tally) -> std::optional<Value> {
            const Round& round = tally.simulation().state().round;
            if (once_ended && round.ended == 0) return std::nullopt;
            return read(round, tally.simulation().setup());
          }};
}

}  // namespace

std::vector<Gauge> game_gauges(const Setup& setup) {
  std::vector<Gauge> gauges;
  add_event_gauges(nobody, gauges);
  if (setup.rounds == 0) return gauges;

  std::vector<std::string> players;
  std::vector<std::string> maps;
  players.reserve(setup.players.size());
  for (const PlayerSetup& player : setup.players) players.push_back(player.name);
  maps.reserve(setup.maps.size());
  for (const auto& world : setup.maps) maps.push_back(world->map().name);
  const auto length = [](const Round& round, const Setup& of) {
    return of.rules.clock().seconds(round.ended - round.started);
  };
  const auto winner = [](const Round& round, const Setup& of) {
    return round.winner == nobody ? "" : of.players[round.winner].name;
  };
  const auto map = [](const Round& round, const Setup& of) {
    return of.maps[round.map]->map().name;
  };
  const auto number = [](const Round& round, const Setup&) { return 1.0 * round.number; };
  const auto survivors = [](const Round& round, const Setup&) { return 1.0 * round.survivors; };
  gauges.insert(gauges.begin(), {round_gauge("round.length", "s", true, length),
                                 one_of(round_gauge("round.winner", "", true, winner), players),
                                 one_of(round_gauge("round.map", "", false, map), maps),
                                 round_gauge("round.number", "", false, number),
                                 round_gauge("round.survivors", "", false, survivors)});
  return gauges;
}

std::vector<Gauge> player_gauges(const Setup& setup, PlayerId player, const AbilityClass& ability) {
  std::vector<Gauge> gauges{carried_ability(setup, ability)};
  add_field_gauges(setup, player, ability, gauges);
  gauges.push_back({.name = "speed", .unit = "studs/s", .read = [player](const Tally& tally) {
                      const Body& body = tally.simulation().state().players[player].body;
                      return Value(horizontal(body.velocity).norm());
                    }});
  add_event_gauges(player, gauges);
  return gauges;
}

std::vector<Gauge> ability_gauges(const Setup& setup, PlayerId player, const AbilityClass& ability,
                                  std::optional<std::int32_t> use) {
  std::vector<std::string> lineage = ability.ancestors;
  lineage.insert(lineage.begin(), ability.name);
  std::vector<Gauge> gauges;
  for (const std::string& name : lineage) {
    const std::string prefix = use ? fmt::format("{}[{}].", name, *use) : name + ".";
    for (const Metric& metric : ability.kind().metrics) {
      const bool is_vector = metric.type == RuleType::vector;
      for (int axis = 0; axis < (is_vector ? 3 : 1); ++axis) {
        Gauge gauge{.name = prefix + std::string(metric.name) +
                            (is_vector ? fmt::format(".{}", axis_names[axis]) : ""),
                    .unit = metric.unit,
                    .type = is_vector ? RuleType::number : metric.type,
                    .read = [=, key = metric.name](const Tally& tally) -> std::optional<Value> {
                      const Value* value =
                          tally.measured(player, use.value_or(tally.uses(player) - 1), key);
                      if (value == nullptr) return std::nullopt;
                      return is_vector ? Value(std::get<Vec3>(*value)[axis]) : *value;
                    }};
        gauges.push_back(metric.type == RuleType::choice ? part_path(gauge, setup) : gauge);
      }
    }
  }
  return gauges;
}

}  // namespace reprise

#include "sim/diff/causes.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "sim/scenario/keys.hpp"

namespace reprise {
namespace {

std::optional<Value> value_or_none(const Value* value) {
  return value != nullptr ? std::optional(*value) : std::nullopt;
}

// What an ability takes from those that it extends is not recorded under its own name.
std::optional<Value> inherited_value(std::span<const Setting> rules, std::string_view key) {
  const auto [group, rest] = split_key(key);
  std::string_view ability = split_key(rest).first;
  const auto find = [&](std::string_view name) {
    const std::string whole = fmt::format("abilities.{}.{}", ability, name);
    const Value* own = find_value(rules, whole);
    return own != nullptr ? own : find_value(default_rules(), whole);
  };
  for (int depth = 0; group == "abilities" && depth < limits::abilities; ++depth) {
    const auto* parent = std::get_if<std::string>(find("extends"));
    if (parent == nullptr) break;
    ability = *parent;
    if (const Value* value = find(split_key(rest).second)) return *value;
  }
  return std::nullopt;
}

// Of the players that both runs have.
std::string roster_order(const Heading& heading, const Heading& other) {
  std::string order;
  for (const RecordedPlayer& player : heading.players) {
    if (find_recorded_player(other, player.name) == nullptr) continue;
    order += (order.empty() ? "" : ", ") + player.name;
  }
  return order;
}

void add_roster_causes(const Heading& a, const Heading& b, std::vector<Cause>& causes) {
  const auto add = [&causes](const std::string& player, Change change) {
    causes.push_back({std::move(change), CauseKind::roster, player});
  };
  for (const RecordedPlayer& player : a.players) {
    const RecordedPlayer* other = find_recorded_player(b, player.name);
    if (other == nullptr) {
      add(player.name, {"players." + player.name, player.ability, {}, "removed"});
      continue;
    }
    for (Change& change :
         changed_values(roster_values(player), roster_values(*other), default_player_values())) {
      change.key = player.name + "." + change.key;
      add(player.name, std::move(change));
    }
  }
  for (const RecordedPlayer& player : b.players) {
    if (find_recorded_player(a, player.name) != nullptr) continue;
    add(player.name, {"players." + player.name, {}, player.ability, "added"});
  }
  if (roster_order(a, b) != roster_order(b, a)) {
    add("", {"players", roster_order(a, b), roster_order(b, a), "reordered"});
  }
}

void add_all_map_causes(const Heading& a, const Heading& b, std::vector<Cause>& causes) {
  const std::size_t count = std::max(a.maps.size(), b.maps.size());
  for (std::size_t i = 0; i < count; ++i) {
    const std::string key = count == 1 ? "map" : fmt::format("map[{}]", i);
    if (i >= a.maps.size()) {
      causes.push_back({{key, {}, b.maps[i]->name, "added"}, CauseKind::map, "", i});
    } else if (i >= b.maps.size()) {
      causes.push_back({{key, a.maps[i]->name, {}, "removed"}, CauseKind::map, "", i});
    } else if (a.maps[i] != b.maps[i]) {
      add_map_causes(*a.maps[i], *b.maps[i], i, key, causes);
    }
  }
}

// A double holds whole numbers up to 2^53 only.
Value seed_value(std::uint64_t seed) {
  return seed < (1ULL << 53) ? Value(static_cast<double>(seed)) : Value(std::to_string(seed));
}

// A player who is aimed at goes by name, since the rosters may differ.
Value input_value(Frames& run, std::size_t index) {
  const Column& column = run.heading().inputs[index];
  const Cell cell = run.inputs()[index];
  if (column.field != "aim.player") return value_in(column, cell);
  return cell < run.heading().players.size() ? run.heading().players[cell].name : std::string();
}

}  // namespace

std::vector<NamedValue> roster_values(const RecordedPlayer& player) {
  std::vector<NamedValue> values{{"ability", player.ability}};
  if (!player.bot.empty()) values.push_back({"bot", player.bot});
  for (std::size_t i = 0; i < player.positions.size(); ++i) {
    values.push_back({i == 0 ? "position" : fmt::format("position[{}]", i), player.positions[i]});
  }
  if (player.yaw) values.push_back({"yaw", *player.yaw});
  values.insert(values.end(), player.values.begin(), player.values.end());
  for (const Setting& own : player.settings) values.push_back({"rules." + own.name, own.value});
  return values;
}

std::vector<Change> changed_values(std::span<const NamedValue> a, std::span<const NamedValue> b,
                                   std::span<const NamedValue> defaults) {
  std::vector<Change> changes;
  if (std::ranges::equal(a, b)) return changes;
  std::map<std::string_view, std::array<const Value*, 2>> sides;
  std::vector<std::string_view> order;
  for (const int side : {0, 1}) {
    for (const NamedValue& named : side == 0 ? a : b) {
      const auto [place, is_new] = sides.try_emplace(named.name);
      if (is_new) order.push_back(named.name);
      place->second[side] = &named.value;
    }
  }
  for (const std::string_view name : order) {
    auto [in_a, in_b] = sides[name];
    if (in_a == nullptr) in_a = find_value(defaults, name);
    if (in_b == nullptr) in_b = find_value(defaults, name);
    if (in_a != nullptr && in_b != nullptr && *in_a == *in_b) continue;
    changes.push_back({std::string(name), value_or_none(in_a), value_or_none(in_b)});
  }
  return changes;
}

std::vector<NamedValue> unlike_defaults(std::span<const NamedValue> values,
                                        std::span<const NamedValue> defaults) {
  std::vector<NamedValue> changed;
  for (Change& change : changed_values(values, defaults, defaults)) {
    changed.push_back({std::move(change.key), std::move(*change.a)});
  }
  return changed;
}

std::vector<Cause> causes_in(const Heading& a, const Heading& b) {
  std::vector<Cause> causes;
  const auto add_if_changed = [&causes](CauseKind kind, const char* key, Value in_a, Value in_b) {
    if (in_a != in_b) causes.push_back({{key, std::move(in_a), std::move(in_b)}, kind});
  };
  for (Change& change : changed_values(a.rules, b.rules, default_rules())) {
    if (!change.a) change.a = inherited_value(a.rules, change.key);
    if (!change.b) change.b = inherited_value(b.rules, change.key);
    if (change.a != change.b) causes.push_back({std::move(change), CauseKind::rule});
  }
  add_all_map_causes(a, b, causes);
  add_roster_causes(a, b, causes);
  add_if_changed(CauseKind::seed, "seed", seed_value(a.seed), seed_value(b.seed));
  add_if_changed(CauseKind::length, "round.count", 1.0 * a.rounds, 1.0 * b.rounds);
  add_if_changed(CauseKind::length, "duration", a.clock().seconds(a.tick_limit),
                 b.clock().seconds(b.tick_limit));
  add_if_changed(CauseKind::code, "physics_revision", 1.0 * a.revision, 1.0 * b.revision);
  return causes;
}

const RecordedPlayer* find_recorded_player(const Heading& heading, std::string_view name) {
  const auto found = std::ranges::find(heading.players, name, &RecordedPlayer::name);
  return found == heading.players.end() ? nullptr : &*found;
}

InputWatch::InputWatch(Frames& a, Frames& b) : a_(a), b_(b) {
  const ColumnMatch match = match_columns(a.heading().inputs, b.heading().inputs);
  identical_ = match.identical;
  for (const ColumnPair& pair : match.pairs) {
    const std::string& name = a.heading().inputs[pair.a].entity;
    if (watched_.empty() || watched_.back().name != name) {
      const RecordedPlayer* in_a = find_recorded_player(a.heading(), name);
      const RecordedPlayer* in_b = find_recorded_player(b.heading(), name);
      if (in_a == nullptr || in_b == nullptr) continue;
      watched_.push_back({name, !in_a->bot.empty() || !in_b->bot.empty()});
    }
    watched_.back().columns.push_back(pair);
  }
}

void InputWatch::look() {
  if (watched_.empty()) return;
  const std::span<const Cell> row_a = a_.inputs();
  const std::span<const Cell> row_b = b_.inputs();
  if (identical_ && std::equal(row_a.data(), row_a.data() + row_a.size(), row_b.data())) return;
  std::erase_if(watched_, [&](const Watched& player) {
    const auto same = [&](const ColumnPair& pair) { return row_a[pair.a] == row_b[pair.b]; };
    return !std::ranges::all_of(player.columns, same) && report_difference(player);
  });
}

bool InputWatch::report_difference(const Watched& player) {
  for (const ColumnPair& pair : player.columns) {
    const Value in_a = input_value(a_, pair.a);
    const Value in_b = input_value(b_, pair.b);
    if (in_a == in_b) continue;
    const Tick tick = a_.tick() - 1;
    const Change change{
        player.name + ".inputs." + a_.heading().inputs[pair.a].field, in_a, in_b,
        fmt::format("first at tick {}, {:.3f} s", tick, a_.heading().clock().seconds(tick))};
    if (player.is_bot) {
      effects.push_back({change});
    } else {
      causes.push_back({change, CauseKind::inputs, player.name});
    }
    return true;
  }
  return false;
}

}  // namespace reprise

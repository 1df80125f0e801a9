#include "sim/study/reach/route.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/scenario/playback.hpp"
#include "sim/scenario/writing.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/shell.hpp"

namespace reprise::study {
namespace {

RunFile run_on(const Node& map, std::string_view yaml, MapLoader& maps) {
  Node document = parse_yaml(yaml, Place::in("reach"));
  document.children.emplace_back(map).key = "map";
  return {std::move(document), {}, maps};
}

std::string map_line_of(const Node& map, const std::string& file) {
  std::vector<std::string> entries;
  for (const Node& entry : map.children) {
    std::vector<std::string> items;
    items.reserve(entry.children.size());
    for (const Node& item : entry.children) items.push_back(yaml_text(item.text));
    entries.push_back(entry.is_list()
                          ? fmt::format("{}: [{}]", entry.key, fmt::join(items, ", "))
                          : entry.key + ": " + yaml_text(entry.key == "file" ? file : entry.text));
  }
  if (entries.size() == 1) return fmt::format("map: {}\n", yaml_text(file));
  return fmt::format("map: {{{}}}\n", fmt::join(entries, ", "));
}

}  // namespace

Scenario empty_scenario(const Node& map, const Overrides& overrides, MapLoader& maps) {
  return run_on(map, "{duration: 1, players: [{name: ana, position: [0, 0, 0]}]}", maps)
      .resolve(overrides);
}

RouteWriter::RouteWriter(const Setup& setup, std::span<const Way> ways, const Node& map,
                         const std::string& map_file, std::vector<Setting> changes, MapLoader& maps)
    : setup_(setup), ways_(ways), map_(map), map_line_(map_line_of(map, map_file)), maps_(maps) {
  if (!setup.maps[0]->map().pickups.empty()) {
    std::erase_if(changes, [](const Setting& one) { return one.name == "pickups.more_speed"; });
    changes.push_back({"pickups.more_speed", 1.0});
  }
  if (!changes.empty()) rules_ = "rules:\n" + settings_yaml(changes, "  ");
}

std::string RouteWriter::inputs_for(std::span<const Spot* const> legs, Tick& tick) const {
  const Rules& rules = setup_.rules;
  const Clock clock = rules.clock();
  const CharacterRules& character = rules.character;
  const auto seconds = [&](Tick ticks) { return time_text(ticks, clock); };
  std::string lines;
  const auto cue = [&](Tick at, const std::string& what) {
    lines += fmt::format("      - {{at: {}, {}}}\n", seconds(at), what);
  };

  Tick ready_at = 0;
  double spent = 0;
  for (const Spot* leg : legs) {
    for (const Move& move : leg->moves) {
      const Way& way = ways_[move.way];
      const std::string heading = exact_text(Value(move.heading));
      const double cost = clock.seconds(move.sprints_for) * character.stamina_drain;
      if (spent > 0 && spent + cost >= character.stamina && character.stamina_refill > 0) {
        tick += clock.ticks(character.stamina_delay + spent / character.stamina_refill) + 2;
        spent = 0;
      }
      spent += cost;
      if (move.way > 0) tick = std::max(tick, ready_at);
      if (way.hold > 0) {
        cue(tick, fmt::format("face: {}, press: ability, hold: {}", heading, seconds(way.hold)));
      }
      tick += way.charge;
      if (move.sprints_for > 0) {
        cue(tick, fmt::format("move: {0}, for: {1}, press: sprint, hold: {1}", heading,
                              seconds(move.sprints_for)));
      }
      if (move.jump_at >= 0) cue(tick + move.jump_at, "press: jump");
      if (move.press_at >= 0) cue(tick + move.press_at, "face: " + heading + ", press: ability");
      tick += move.ticks;
      if (move.way == 0) continue;
      ready_at = tick + clock.ticks(find_class(rules.abilities, way.ability)->terms.cooldown +
                                    rules.client.cooldown_margin);
    }
  }
  return lines.empty() ? "" : "    inputs:\n" + lines;
}

std::string RouteWriter::expectations_at(const Spot& end) const {
  if (end.fell) return "expect:\n  - ana.alive = false\n";
  std::string lines = "expect:\n";
  const std::string& path = setup_.maps[0]->part(end.body.standing_on).path;
  if (!path.empty() && shell_word(path) == path && yaml_text(path) == path) {
    lines += fmt::format("  - ana.standing_on = {}\n", path);
  }
  for (int axis = 0; axis < 3; ++axis) {
    lines +=
        fmt::format("  - ana.position.{} = {:.1f} +- 1\n", "xyz"[axis], end.body.position[axis]);
  }
  return lines;
}

Route RouteWriter::route_to(const Territory& territory, const Spot& end,
                            std::string_view title) const {
  const std::vector<Spot>& spots = territory.spots();
  std::vector<const Spot*> legs;
  const Spot* start = &end;
  for (; start->from != no_spot && (end.way == 0 || start->way > 0); start = &spots[start->from]) {
    legs.push_back(start);
  }
  std::ranges::reverse(legs);

  const Rules& rules = setup_.rules;
  const double fall = std::max(0.0, end.body.position.y() - rules.physics.kill_height);
  const double linger = end.fell ? std::sqrt(2 * fall / std::max(1.0, rules.physics.gravity)) : 0;
  const std::string& ability = ways_[end.way].ability;
  const auto attempt = [&](const std::string& position, std::span<const Spot* const> taken) {
    Tick tick = 0;
    const std::string inputs = inputs_for(taken, tick);
    return play(title,
                fmt::format("duration: {}\n{}players:\n  - name: ana\n{}    position: {}\n{}{}",
                            std::ceil(rules.clock().seconds(tick) + linger + 0.2), rules_,
                            ability.empty() ? "" : "    ability: " + yaml_text(ability) + "\n",
                            position, inputs, expectations_at(end)));
  };

  // A long route may hang on the last digits of its start, and at worst only its end can be shown.
  Route route = attempt(short_text(Value(start->body.position)), legs);
  if (!route.confirmed) route = attempt(exact_text(Value(start->body.position)), legs);
  if (!route.confirmed && legs.size() > 1) {
    route = attempt(exact_text(Value(spots[end.from].body.position)), std::span(legs).last(1));
  }
  return route;
}

Route RouteWriter::play(std::string_view title, const std::string& body) const {
  Route route{fmt::format("name: {}\n{}{}", yaml_text(title), map_line_, body)};
  const Scenario scenario = run_on(map_, body, maps_).resolve();
  Playback playback(scenario);
  const Player& player = playback.simulation().state().players[0];
  for (route.path = {player.body.position}; !playback.finished(); playback.step()) {
    if ((player.body.position - route.path.back()).norm() > 3)
      route.path.push_back(player.body.position);
  }
  route.path.push_back(player.body.position);
  route.confirmed = playback.passed();
  return route;
}

}  // namespace reprise::study

#include "sim/scenario/player.hpp"

#include <fmt/format.h>

#include "sim/game/spawn/footing.hpp"
#include "sim/maps/paths.hpp"
#include "sim/scenario/keys.hpp"
#include "sim/scenario/scenario.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

// Over the part's middle if there is room, or else as near to that as there is.
Vec3 top_of(const World& world, const Node& name) {
  constexpr int rings = 4;
  constexpr double clearance = 0.05;  // A ray does not hit a part that it starts on.
  const PartId part = find_part(world.map(), name.as_text(), name.place);
  const Bounds bounds = world.bounds(part);
  const Vec3 size = bounds.high - bounds.low;
  const Vec3 above = (bounds.low + bounds.high) / 2 + upward(size.y() / 2 + clearance);

  std::optional<Vec3> on_another;
  for (int ring = 0; ring <= rings; ++ring) {
    for (int x = -ring; x <= ring; ++x) {
      for (int z = -ring; z <= ring; ++z) {
        if (std::max(std::abs(x), std::abs(z)) < ring) continue;
        const Vec3 start = above + Vec3(x * size.x(), 0, z * size.z()) / (2 * rings + 1);
        const auto hit = world.raycast(start, upward(-size.y() - clearance), Filter::collidable);
        if (!hit) continue;
        const Footing footing = stand_on(world, *hit);
        if (footing.has_room && hit->part == part) return footing.root;
        if (footing.has_room && !on_another) on_another = footing.root;
      }
    }
  }
  if (on_another && world.part(part).can_collide) return *on_another;
  fail(name.place,
       fmt::format("nobody can stand on {}: {}; give the position as [x, y, z]",
                   in_quotes(world.part(part).path),
                   world.part(part).can_collide ? "there is no room" : "it does not collide"));
}

std::vector<Vec3> read_positions(const Node& position, const Setup& setup) {
  std::vector<Vec3> positions;
  if (position.is_map()) position.allow_keys(names("on"), "a position");
  positions.reserve(setup.maps.size());
  for (const auto& world : setup.maps) {
    positions.push_back(position.is_map()
                            ? top_of(*world, position.require("on"))
                            : position.as_vector({-limits::coordinate, limits::coordinate}));
  }
  return positions;
}

void read_own_rules(const Node& node, Rules& rules, PlayerSetup& player) {
  std::vector<Assignment> assignments;
  flatten_rules(node, assignments);
  for (const Setting& setting : assign_rules(rules, assignments)) {
    if (!is_personal_rule(setting.name)) {
      fail(node.place,
           fmt::format("{} is the same for everyone; put it under the scenario's `rules`",
                       setting.name));
    }
    player.settings.push_back(setting);
  }
}

void check_player(const Node& entry, const Rules& rules, const PlayerSetup& player) {
  if (const Node* health = entry.find("health");
      health != nullptr && player.health > rules.character.max_health) {
    fail(health->place, fmt::format("health is above character.max_health, {}; raise that rule too",
                                    short_text(rules.character.max_health)));
  }
  if (const Node* leaves = entry.find("leaves");
      leaves != nullptr && player.leaves <= player.joins) {
    fail(leaves->place, "this player leaves before joining; make `leaves` later than `joins`");
  }
  if (const Node* yaw = entry.find("yaw"); yaw != nullptr && entry.find("facing") != nullptr) {
    fail(yaw->key_place, "`facing` and `yaw` say the same thing; keep one");
  }
}

}  // namespace

Names all_player_keys() {
  static const std::vector<std::string> keys = [] {
    std::vector<std::string> all(player_keys.begin(), player_keys.end());
    const PlayerSetup player;
    for (const Rule& value : list_rules(player)) all.push_back(value.key);
    return all;
  }();
  static const std::vector<std::string_view> views = views_of(keys);
  return views;
}

void read_player(const Node& entry, const Setup& setup, PlayerSetup& player) {
  entry.allow_keys(all_player_keys(), "a player");
  player.name = entry.require("name").as_text();
  for (const Rule& value : list_rules(player)) {
    if (const Node* node = entry.find(value.key)) value.store(node->as_value_of(value));
  }

  std::optional<Rules> own;
  if (const Node* node = entry.find("rules"); node != nullptr || !player.settings.empty()) {
    own = setup.rules;
    apply_settings(*own, player.settings);
    if (node != nullptr) read_own_rules(*node, *own, player);
  }
  const Rules& rules = own ? *own : setup.rules;
  if (const Node* ability = entry.find("ability")) {
    player.ability = rules.abilities[ability->as_choice(names_in(rules.abilities))].name;
  }
  if (const Node* position = entry.find("position"))
    player.positions = read_positions(*position, setup);
  for (const std::string_view key : names("facing", "yaw")) {
    if (const Node* facing = entry.find(key)) player.yaw = read_yaw(*facing);
  }
  check_player(entry, rules, player);
}

}  // namespace reprise

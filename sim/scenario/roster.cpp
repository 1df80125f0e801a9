#include "sim/scenario/roster.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "sim/scenario/keys.hpp"
#include "sim/scenario/player.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

Node* child_of(Node& map, std::string_view key) { return const_cast<Node*>(map.find(key)); }

const std::string& name_in(const Node& player) { return player.require("name").as_text(); }

// Adds a map's value, or replaces it.
void set_child(Node& map, std::string_view key, Node value) {
  if (map.is_null()) map.kind = Node::Kind::map;
  value.key = key;
  if (Node* old = child_of(map, key)) {
    *old = std::move(value);
  } else {
    map.children.push_back(std::move(value));
  }
}

void set_axis(Node& player, std::string_view key, std::string_view axis, const Node& value) {
  const std::optional<std::size_t> index = find_name(axis, names("x", "y", "z"));
  if (!index)
    fail(value.key_place, fmt::format("{} has no part {}", in_quotes(key), in_quotes(axis)));
  if (same_name(key, "velocity") && player.find(key) == nullptr) {
    set_child(player, key, assignment_of("", Vec3(Vec3::Zero()), value.place).value);
  }
  Node* vector = child_of(player, key);
  if (vector == nullptr || !vector->is_list() || vector->children.size() != 3) {
    fail(value.key_place, fmt::format("the scenario gives no {} as [x, y, z] for this player; set "
                                      "all three at once",
                                      in_quotes(key)));
  }
  vector->children[*index] = value;
}

// `key` is "ID.hold" or "ID.aim.z".
void set_in_input(Node& player, std::string_view key, const Node& value) {
  std::vector<std::string_view> ids;
  if (Node* inputs = child_of(player, "inputs")) {
    for (Node& input : inputs->children) {
      const Node* id = input.find("id");
      if (id == nullptr) continue;
      ids.emplace_back(id->as_text());
      const std::optional<std::string_view> rest = key_after(id->text, key);
      if (!rest) continue;
      const auto [field, part] = split_key(*rest);
      if (part.empty()) return set_child(input, field, value);
      Node* whole = child_of(input, field);
      if (whole != nullptr && whole->is_map()) return set_child(*whole, part, value);
      return set_axis(input, field, part, value);
    }
  }
  const std::string_view id = split_key(key).first;
  fail(value.key_place,
       fmt::format("{} has no input with the id {}; {}", in_quotes(name_in(player)), in_quotes(id),
                   ids.empty() ? "ids are given in a scenario, and a replay keeps none"
                               : suggest(id, ids)));
}

void set_in_player(Node& player, std::string_view key, const Node& value) {
  const auto [field, rest] = split_key(key);
  if (rest.empty()) {
    // These two say the same thing, so either replaces both.
    const auto turns = [](std::string_view name) {
      return find_name(name, names("facing", "yaw"));
    };
    if (turns(field))
      std::erase_if(player.children, [&](const Node& old) { return turns(old.key).has_value(); });
    set_child(player, field, value);
  } else if (same_name(field, "inputs")) {
    set_in_input(player, rest, value);
  } else if (same_name(field, "rules")) {
    if (player.find(field) == nullptr) set_child(player, field, {.place = value.place});
    set_child(*child_of(player, field), rest, value);
  } else {
    set_axis(player, field, rest, value);
  }
}

// A player may be called "client", so a key is theirs only if it goes on as a player's does, or
// could be no rule.
bool is_for_player(std::string_view name, std::string_view rest) {
  static const Rules defaults;
  static const RuleList rules = list_rules(defaults);
  static const std::vector<std::string_view> groups = names_under(rules, "");
  return !find_name(name, groups) || find_name(split_key(rest).first, all_player_keys());
}

// Applies the assignments that are for these players, and gives back the rest.
std::vector<Assignment> assign_named(std::vector<Node>& roster,
                                     std::vector<Assignment> assignments) {
  std::erase_if(assignments, [&](const Assignment& assignment) {
    const std::optional<std::string_view> for_all = key_after("players", assignment.key);
    bool taken = false;
    for (Node& player : roster) {
      const std::optional<std::string_view> own = key_after(name_in(player), assignment.key);
      const bool named = own && is_for_player(name_in(player), *own);
      if (!named && !for_all) continue;
      set_in_player(player, named ? *own : *for_all, assignment.value);
      taken = true;
    }
    return taken;
  });
  return assignments;
}

std::vector<Node> make_copies(std::vector<Node> entries) {
  std::vector<Node> roster;
  for (Node& entry : entries) {
    const Node* count = entry.find("count");
    const int copies = count != nullptr ? count->as_whole_number({1, limits::players}) : 1;
    if (roster.size() + copies > limits::players) {
      fail(entry.place, fmt::format("there are more than {} players", limits::players));
    }
    if (count == nullptr) {
      roster.push_back(std::move(entry));
      continue;
    }
    for (int number = 1; number <= copies; ++number) {
      child_of(roster.emplace_back(entry), "name")->text += std::to_string(number);
    }
  }
  return roster;
}

void check_names(std::span<const Node> roster) {
  std::map<std::string, int> lines;
  for (const Node& player : roster) {
    const Node& name = player.require("name");
    const std::string folded = folded_name(name.as_text());
    if (folded.empty() || name.text.size() > 200) {
      fail(name.place, "a player's name needs from 1 to 200 letters");
    }
    if (find_name(name.text, names("game", "round", "events", "players"))) {
      fail(name.place, fmt::format("{} has a meaning of its own; give the player another name",
                                   in_quotes(name.text)));
    }
    if (const auto [first, fresh] = lines.emplace(folded, name.place.line); !fresh) {
      fail(name.place, fmt::format("the player on line {} is called {} too; rename one",
                                   first->second, in_quotes(name.text)));
    }
  }
}

}  // namespace

std::vector<Node> roster_of(const Node& players) {
  const std::size_t count = players.as_list().size();
  if (count == 0 || count > limits::players) {
    fail(players.place, fmt::format("a scenario needs from 1 to {} players", limits::players));
  }
  std::vector<Node> roster = players.children;
  for (std::size_t i = 0; i < count; ++i) {
    Node& player = roster[i];
    player.allow_keys(all_player_keys(), "a player");
    if (player.find("name") != nullptr) continue;
    const std::string number = player.find("count") != nullptr ? "" : std::to_string(i + 1);
    set_child(player, "name", text_node("name", "player" + number, player.place));
  }
  return roster;
}

std::vector<Node> roster_of(const Setup& recorded, const Place& place) {
  std::vector<Node> roster;
  for (const PlayerSetup& player : recorded.players) {
    set_child(roster.emplace_back(Node{.place = place}), "name",
              text_node("name", player.name, place));
  }
  return roster;
}

std::vector<Assignment> assign_players(std::vector<Node>& roster,
                                       std::vector<Assignment> assignments) {
  assignments = assign_named(roster, std::move(assignments));
  roster = make_copies(std::move(roster));
  assignments = assign_named(roster, std::move(assignments));
  check_names(roster);
  return assignments;
}

}  // namespace reprise

#include "sim/scenario/roster.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "sim/scenario/keys.hpp"
#include "sim/scenario/player.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

constexpr std::size_t most_copied_values = 3'000'000;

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

void set_axis(Node& map, std::string_view key, std::string_view axis, const Node& value) {
  const std::optional<std::size_t> index = find_name(axis, names("x", "y", "z"));
  if (!index)
    fail(value.key_place, fmt::format("{} has no part {}", in_quotes(key), in_quotes(axis)));
  const Node* old = map.find(key);
  if (old != nullptr ? !holds_vector(*old) : !same_name(key, "velocity")) {
    fail(value.key_place, fmt::format("the run gives no {} as [x, y, z] for this player; set all "
                                      "three at once",
                                      in_quotes(key)));
  }
  const Vec3 whole = old != nullptr ? old->as_vector({-1e300, 1e300}) : Vec3::Zero();
  Node vector = assignment_of(std::string(key), whole, value.place).value;
  vector.children[*index] = value;
  set_child(map, key, std::move(vector));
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
                   ids.empty() ? "add `id: NAME` to the input in the scenario" : suggest(id, ids)));
}

// A bot that is only named becomes one that extends it.
void set_in_bot(Node& player, std::string_view key, const Node& value) {
  Node* bot = child_of(player, "bot");
  if (bot == nullptr) {
    fail(value.key_place, fmt::format("{} is no bot in this run; give them one in the scenario, "
                                      "such as `bot: fighter`",
                                      in_quotes(name_in(player))));
  }
  if (bot->is_scalar()) {
    const Node parent = *bot;
    bot->kind = Node::Kind::map;
    set_child(*bot, "extends", parent);
  }
  set_child(*bot, key, value);
}

bool is_group_of_rules(std::string_view name) {
  static const Rules defaults;
  static const RuleList rules = list_rules(defaults);
  static const std::vector<std::string_view> groups = names_under(rules, "");
  return find_name(name, groups).has_value();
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
  } else if (same_name(field, "bot")) {
    set_in_bot(player, rest, value);
  } else if (is_group_of_rules(field)) {
    fail(value.key_place, fmt::format("a player's own rules go under `rules`; did you mean {}?",
                                      in_quotes(fmt::format("{}.rules.{}", name_in(player), key))));
  } else {
    set_axis(player, field, rest, value);
  }
}

struct Member {
  Node entry;
  std::string group;  // The entry's name in the file, before any copies were numbered.

  // What is left of a key that begins with this player, their group or `players`.
  std::optional<std::string_view> own_part(std::string_view key) const {
    for (const auto name : std::array<std::string_view, 3>{"players", name_in(entry), group}) {
      const std::optional<std::string_view> rest = key_after(name, key);
      if (!rest) continue;
      // A player may be called "client", so a key is theirs only if it goes on as a player's does,
      // or could be no rule.
      if (!is_group_of_rules(name) || find_name(split_key(*rest).first, all_player_keys()))
        return rest;
    }
    return std::nullopt;
  }
};

enum class Pass { before_copies, after_copies };

// Takes out the assignments that are for these players, and applies them in their order.
void assign_named(std::span<Member> members, std::vector<Assignment>& assignments, Pass pass) {
  std::erase_if(assignments, [&](const Assignment& assignment) {
    bool taken = false;
    for (Member& member : members) {
      const std::optional<std::string_view> key = member.own_part(assignment.key);
      if (!key) continue;
      if (pass == Pass::before_copies && !find_name(*key, names("name", "count"))) continue;
      set_in_player(member.entry, *key, assignment.value);
      taken = true;
    }
    return taken;
  });
}

std::size_t values_in(const Node& node) {
  std::size_t count = 1;
  for (const Node& child : node.children) count += values_in(child);
  return count;
}

std::vector<Member> make_copies(std::vector<Member> entries) {
  std::vector<Member> members;
  std::size_t copied = 0;
  for (Member& member : entries) {
    const Node* count = member.entry.find("count");
    const int copies = count != nullptr ? count->as_whole_number({1, limits::players}) : 1;
    if (members.size() + copies > limits::players) {
      fail(member.entry.place, fmt::format("there are more than {} players", limits::players));
    }
    if (count == nullptr) {
      members.push_back(std::move(member));
      continue;
    }
    copied += (copies - 1) * values_in(member.entry);
    if (copied > most_copied_values) {
      fail(count->place, fmt::format("the copies would hold more than {} values; use fewer copies "
                                     "or inputs, or a bot",
                                     most_copied_values));
    }
    for (int number = 1; number <= copies; ++number) {
      child_of(members.emplace_back(member).entry, "name")->text += std::to_string(number);
    }
  }
  return members;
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
      const std::string other = first->second > 0
                                    ? fmt::format("the player on line {}", first->second)
                                    : "another player";
      fail(name.place, fmt::format("{} is called {} too; rename one", other, in_quotes(name.text)));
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
    if (player.is_scalar()) {
      fail(player.place,
           fmt::format("a player has keys, as in `- {{name: {}}}`", yaml_text(player.text)));
    }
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
    Node& entry = roster.emplace_back(Node{.place = place});
    const auto give = [&](const std::string& key, const Value& value) {
      set_child(entry, key, assignment_of(key, value, place).value);
    };
    set_child(entry, "name", text_node("name", player.name, place));
    give("velocity", player.velocity);
    const std::vector<Vec3>& on_maps = player.positions;
    if (!on_maps.empty() && std::ranges::count(on_maps, on_maps[0]) == std::ssize(on_maps))
      give("position", on_maps[0]);
  }
  return roster;
}

std::vector<Assignment> assign_players(std::vector<Node>& roster,
                                       std::vector<Assignment> assignments) {
  std::vector<Member> members;
  for (Node& entry : std::exchange(roster, {})) {
    std::string group = name_in(entry);
    members.push_back({std::move(entry), std::move(group)});
  }
  assign_named(members, assignments, Pass::before_copies);
  members = make_copies(std::move(members));
  assign_named(members, assignments, Pass::after_copies);
  for (Member& member : members) roster.push_back(std::move(member.entry));
  check_names(roster);
  return assignments;
}

}  // namespace reprise

#include "sim/scenario/overrides.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/scenario/luau/game_script.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

constexpr int deepest_use = 16;
constexpr std::size_t most_used_files = 1000;

void flatten(const Node& node, const std::string& key, std::vector<Assignment>& out) {
  if (!node.is_map() || node.children.empty()) {
    out.push_back({key, node});
    return;
  }
  for (const Node& child : node.children) flatten(child, key + "." + child.key, out);
}

}  // namespace

Node text_node(std::string_view key, std::string_view text, const Place& place) {
  return {Node::Kind::scalar, place, std::string(text), {}, std::string(key), place};
}

Assignment parse_assignment(std::string_view text, const Place& place) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos || trim(text.substr(0, equals)).empty()) {
    fail(place, "this needs the form KEY=VALUE, such as abilities.dash.distance=40");
  }
  Assignment assignment{std::string(trim(text.substr(0, equals))),
                        parse_yaml(text.substr(equals + 1), place)};
  assignment.value.key = assignment.key;
  assignment.value.place = assignment.value.key_place = place;
  return assignment;
}

Assignment assignment_of(std::string key, const Value& value, const Place& place) {
  const auto scalar = [&](const Value& part) { return text_node(key, exact_text(part), place); };
  Node node = scalar(value);
  if (const auto* vector = std::get_if<Vec3>(&value)) {
    node.kind = Node::Kind::list;
    node.children = {scalar(vector->x()), scalar(vector->y()), scalar(vector->z())};
  }
  return {std::move(key), std::move(node)};
}

void flatten_rules(const Node& rules, std::vector<Assignment>& out) {
  if (rules.is_scalar() || rules.is_list())
    fail(rules.place, "`rules` holds keys with values; a file of rules goes under `use`");
  for (const Node& child : rules.children) flatten(child, child.key, out);
}

void Overrides::use(const Path& file, const Place& named_at, const std::optional<Path>& keys) {
  if (keys || luau::is_script(file)) {
    std::ranges::move(luau::GameScript(file, keys, named_at).assignments(),
                      std::back_inserter(assignments));
    files.push_back(file);
    if (keys) files.push_back(*keys);
    return;
  }
  if (++depth_ > deepest_use || files.size() >= most_used_files) {
    fail(named_at, fmt::format("rules files use each other more than {} deep, or more than {} "
                               "times; does one use itself?",
                               deepest_use, most_used_files));
  }
  files.push_back(file);
  const Node document = load_yaml(file, named_at);
  if (const Node* used = document.find("use")) use_all(*used, file);
  for (const Node& child : document.as_map()) {
    if (same_name(child.key, "rules")) {
      flatten_rules(child, assignments);
    } else if (!same_name(child.key, "use")) {
      flatten(child, child.key, assignments);
    }
  }
  --depth_;
}

void Overrides::use_all(const Node& list, const Path& named_in) {
  if (list.is_null()) return;
  for (const Node& entry : list.is_list() ? std::span(list.children) : std::span(&list, 1)) {
    if (entry.is_map()) entry.allow_keys(use_keys, "an entry of `use`");
    const Path file =
        path_beside(named_in, (entry.is_map() ? entry.require("file") : entry).as_text());
    const Node* keys = entry.is_map() ? entry.find("keys") : nullptr;
    use(file, entry.place,
        keys != nullptr ? std::optional(path_beside(named_in, keys->as_text())) : std::nullopt);
  }
}

}  // namespace reprise

// Values that come from outside a run: rules files, --use, --set and --seed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/game/rules.hpp"
#include "sim/text/yaml.hpp"

namespace reprise {

// Text that comes from elsewhere than a YAML file, to be read as if it stood in one.
Node text_node(std::string_view key, std::string_view text, const Place& place);

// A value for a dotted key, both as typed. The node's places say where.
struct Assignment {
  std::string key;
  Node value;
};

// "KEY=VALUE", with the value in YAML.
Assignment parse_assignment(std::string_view text, const Place& place);
Assignment assignment_of(std::string key, const Value& value, const Place& place);

// Appends the leaves of what stands under `rules`.
void flatten_rules(const Node& rules, std::vector<Assignment>& out);

// Of an entry of `use` that is more than a path.
constexpr auto use_keys = names("file", "keys");

struct Overrides {
  std::vector<Assignment> assignments;  // Later ones win.
  std::optional<std::uint64_t> seed;
  std::vector<Path> files;  // All that were read.

  bool empty() const { return assignments.empty() && !seed; }

  // Appends a rules file, after those that it uses itself; or a Luau script, read by its keys.
  void use(const Path& file, const Place& named_at, const std::optional<Path>& keys = {});
  // Appends the files under a `use` key in the file `named_in`.
  void use_all(const Node& list, const Path& named_in);

 private:
  int depth_ = 0;
};

// Checks each assignment, failing at its place, and applies it. Gives them under their true keys.
std::vector<Setting> assign_rules(Rules& rules, std::span<const Assignment> assignments);

// The names that can follow `prefix`, which is empty or ends in a dot.
std::vector<std::string_view> names_under(const RuleList& rules, std::string_view prefix);

// The rule that a key stands for, matched as people type it. Fails with a suggestion.
const Rule& find_rule(const RuleList& rules, std::string_view key, const Place& place);

}  // namespace reprise

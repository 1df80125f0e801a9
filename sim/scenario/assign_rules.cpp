// From rules as people type them to checked settings.
#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "sim/core/limits.hpp"
#include "sim/scenario/keys.hpp"
#include "sim/scenario/overrides.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

[[noreturn]] void fail_unknown_rule(const RuleList& rules, std::string_view key,
                                    std::string_view group, std::string_view name,
                                    const Place& place) {
  std::string cure = suggest(name, names_under(rules, group));
  if (group == "abilities.") cure += "; a new ability needs `extends`";
  for (const Rule& rule : rules) {
    if (folded_name(rule.key).ends_with("." + folded_name(key))) {
      cure = fmt::format("did you mean \"{}\"?", rule.key);
      break;
    }
  }
  const std::string where =
      group.empty() ? "" : fmt::format(" in {}", group.substr(0, group.size() - 1));
  fail(place, fmt::format("unknown rule {}{}; {}", in_quotes(name), where, cure));
}

// The true spelling of a rule's key, or of a group's with a dot at the end.
std::string spell_key(const RuleList& rules, std::string_view key, const Place& place) {
  std::string spelled;
  for (std::string_view rest = key; !rest.empty();) {
    const auto [name, tail] = split_key(rest);
    const std::vector<std::string_view> known = names_under(rules, spelled);
    if (known.empty()) {
      spelled.pop_back();
      fail(place, fmt::format("{} is one value, and has no {} in it", spelled, in_quotes(name)));
    }
    const std::optional<std::size_t> found = find_name(name, known);
    if (!found) fail_unknown_rule(rules, key, spelled, name, place);
    spelled.append(known[*found]).push_back('.');
    rest = tail;
  }
  if (names_under(rules, spelled).empty()) spelled.pop_back();
  return spelled;
}

// The ability in "abilities.NAME.extends".
std::optional<std::string_view> extending_ability(std::string_view key) {
  const auto [group, rest] = split_key(key);
  const auto [name, rule] = split_key(rest);
  if (same_name(group, "abilities") && same_name(rule, "extends")) return name;
  return std::nullopt;
}

// Makes the new abilities first, so that the order of a file's lines does not matter.
std::vector<Setting> declare_abilities(const Rules& rules,
                                       std::span<const Assignment> assignments) {
  std::vector<std::string> known;
  std::map<std::string, std::string> parents;
  for (const AbilityClass& ability : rules.abilities) {
    known.push_back(ability.name);
    parents[ability.name] = ability.extends;
  }

  std::vector<std::pair<std::string, const Node*>> declared;
  for (const Assignment& assignment : assignments) {
    const std::optional<std::string_view> typed = extending_ability(assignment.key);
    if (!typed) continue;
    const Place& place = assignment.value.key_place;
    const std::optional<std::size_t> found = find_name(*typed, views_of(known));
    if (found && *found < ability_kinds().size()) {
      fail(place,
           fmt::format("{} is a kind of its own; give the new ability a new name", known[*found]));
    }
    if (!found) known.push_back(new_ability_name(*typed, place));
    if (known.size() > limits::abilities) {
      fail(place, fmt::format("there are more than {} abilities", limits::abilities));
    }
    declared.emplace_back(found ? known[*found] : known.back(), &assignment.value);
  }

  std::vector<Setting> settings;
  for (const auto& [name, value] : declared) {
    parents[name] = known[value->as_choice(views_of(known))];
    std::string chain = name;
    for (std::string above = parents[name]; !above.empty(); above = parents[above]) {
      chain += " -> " + above;
      if (above == name) {
        fail(value->place, fmt::format("abilities extend each other in a cycle: {}", chain));
      }
    }
    settings.push_back({fmt::format("abilities.{}.extends", name), parents[name]});
  }
  return settings;
}

}  // namespace

std::vector<std::string_view> names_under(const RuleList& rules, std::string_view prefix) {
  std::vector<std::string_view> found;
  for (const Rule& rule : rules) {
    if (!rule.key.starts_with(prefix)) continue;
    const std::string_view name = split_key(std::string_view(rule.key).substr(prefix.size())).first;
    if (found.empty() || found.back() != name) found.push_back(name);
  }
  return found;
}

const Rule& find_rule(const RuleList& rules, std::string_view key, const Place& place) {
  if (const Rule* rule = rules.find(key)) return *rule;
  const std::string spelled = spell_key(rules, key, place);
  if (const Rule* rule = rules.find(spelled)) return *rule;
  fail(place, fmt::format("{} is a group of rules; name one in it: {}", in_quotes(key),
                          fmt::join(names_under(rules, spelled), ", ")));
}

std::vector<Setting> assign_rules(Rules& rules, std::span<const Assignment> assignments) {
  if (assignments.empty()) return {};
  std::vector<Setting> declarations = declare_abilities(rules, assignments);
  apply_settings(rules, declarations);

  const RuleList list = list_rules(rules);
  std::vector<Setting> settings;
  std::map<std::string_view, const Place*> set_at;
  for (const auto& [key, value] : assignments) {
    const Place& place = value.key_place;
    if (extending_ability(key)) continue;
    // A group whose lines are all commented out.
    const bool is_empty =
        place.line > 0 && (value.is_null() || value.is_map()) && value.children.empty();
    if (is_empty && spell_key(list, key, place).ends_with('.')) continue;
    const Rule& rule = find_rule(list, key, place);
    const Place* before = std::exchange(set_at[rule.key], &place);
    if (before != nullptr && before->source == place.source && place.line > 0) {
      fail(place, fmt::format("{} is set on line {} already; keep one", rule.key, before->line));
    }
    settings.push_back({rule.key, value.as_value_of(rule)});
    if (rule.key == "physics.tick_rate" &&
        !is_tick_rate(static_cast<int>(std::get<double>(settings.back().value)))) {
      fail(value.place, "tick_rate must divide 240: use 30, 40, 48, 60, 80, 120 or 240");
    }
  }
  apply_settings(rules, settings);
  declarations.insert(declarations.end(), settings.begin(), settings.end());
  return declarations;
}

}  // namespace reprise

#include "sim/game/rules.hpp"

#include <map>

#include "sim/scenario/keys.hpp"
#include "tools/cli/schema/schema.hpp"
#include "tools/cli/schema/values.hpp"

namespace reprise::cli::schema {
namespace {

// A key with dots in it is a path of its own, which only the program follows.
Json empty_group() {
  return {{"type", names("object", "null")},
          {"properties", Json::object()},
          {"patternProperties", Json::object({{"\\.", true}})},
          {"additionalProperties", false}};
}

void add_to_group(Json& group, std::string_view key, Json value) {
  const auto [name, rest] = split_key(key);
  Json& entry = group["properties"][std::string(name)];
  if (rest.empty()) {
    entry = std::move(value);
    return;
  }
  if (entry.is_null()) entry = empty_group();
  add_to_group(entry, rest, std::move(value));
}

// Its parent may be in another file, so it takes the rules of every kind.
Json any_ability() {
  std::map<std::string, Json> forms;
  for (const AbilityClass& ability : built_in_classes()) {
    if (!ability.extends.empty()) continue;
    for (const Rule& rule : list_rules(ability)) {
      Json form = value_of(rule);
      form.erase("default");
      form["description"] = rule.info.meaning;
      Json& known = forms[rule.key]["anyOf"];
      if (std::find(known.begin(), known.end(), form) == known.end()) known.push_back(form);
    }
  }
  Json group = empty_group();
  for (auto& [key, form] : forms) add_to_group(group, key, std::move(form));
  return group;
}

}  // namespace

Json ability_name() { return text_such_as(names_in(built_in_classes())); }

Json rule_tree() {
  const Rules defaults;
  Json tree = empty_group();
  for (const Rule& rule : list_rules(defaults)) add_to_group(tree, rule.key, value_of(rule));

  Json parent = ability_name();
  parent["description"] = "The ability whose behaviour and numbers this one starts from";
  for (const AbilityClass& ability : defaults.abilities) {
    if (!ability.extends.empty())
      add_to_group(tree, "abilities." + ability.name + ".extends", parent);
  }
  Json& new_ability = tree["properties"]["abilities"]["additionalProperties"] = any_ability();
  add_to_group(new_ability, "extends", parent);
  return tree;
}

}  // namespace reprise::cli::schema

// Changing rules by key.
#include <algorithm>

#include "sim/core/error.hpp"
#include "sim/core/limits.hpp"
#include "sim/game/rules.hpp"

namespace reprise {
namespace {

constexpr std::string_view abilities_prefix = "abilities.";

struct AbilityKey {
  std::string ability;
  std::string rule;
};

std::optional<AbilityKey> as_ability_key(std::string_view key) {
  if (!key.starts_with(abilities_prefix)) return std::nullopt;
  key.remove_prefix(abilities_prefix.size());
  const std::size_t dot = key.find('.');
  if (dot == std::string_view::npos) return std::nullopt;
  return AbilityKey{std::string(key.substr(0, dot)), std::string(key.substr(dot + 1))};
}

void set_on_class(std::vector<AbilityClass>& classes, const AbilityKey& key, const Value& value) {
  auto ability = std::ranges::find(classes, key.ability, &AbilityClass::name);
  if (ability == classes.end()) {
    if (classes.size() >= limits::abilities) throw InputError("there are too many abilities");
    ability = classes.insert(classes.end(), AbilityClass{key.ability});
  }
  const auto* parent = std::get_if<std::string>(&value);
  if (key.rule == "extends" && parent != nullptr) {
    ability->extends = *parent;
    return;
  }
  std::erase_if(ability->own, [&](const Setting& old) { return old.name == key.rule; });
  ability->own.push_back({key.rule, value});
}

}  // namespace

bool is_personal_rule(std::string_view key) {
  return std::ranges::any_of(names("character.", "sword.", "pickups.", "client.", abilities_prefix),
                             [&](std::string_view group) { return key.starts_with(group); });
}

void apply_settings(Rules& rules, std::span<const Setting> settings) {
  std::optional<RuleList> list;
  bool classes_changed = false;
  for (const Setting& setting : settings) {
    if (const std::optional<AbilityKey> key = as_ability_key(setting.name)) {
      set_on_class(rules.abilities, *key, setting.value);
      classes_changed = true;
    } else {
      if (!list) list = list_rules(rules);
      store_setting(*list, setting);
    }
  }
  if (classes_changed) inherit(rules.abilities);
  if (!is_tick_rate(rules.physics.tick_rate)) throw InputError("the tick rate does not divide 240");
}

std::vector<Setting> settings_of(const Rules& rules) {
  std::vector<Setting> settings;
  for (const Rule& rule : list_rules(rules)) {
    const std::optional<AbilityKey> key = as_ability_key(rule.key);
    if (!key || find_class(rules.abilities, key->ability)->extends.empty()) {
      settings.push_back({rule.key, rule.get()});
    }
  }
  // What a class inherits stays out, so that a change to its parent still reaches it.
  for (const AbilityClass& ability : rules.abilities) {
    if (ability.extends.empty()) continue;
    const std::string prefix = std::string(abilities_prefix) + ability.name + ".";
    settings.push_back({prefix + "extends", ability.extends});
    for (const Rule& rule : list_rules(ability)) {
      if (std::ranges::find(ability.own, rule.key, &Setting::name) != ability.own.end()) {
        settings.push_back({prefix + rule.key, rule.get()});
      }
    }
  }
  return settings;
}

}  // namespace reprise

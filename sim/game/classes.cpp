#include "sim/game/classes.hpp"

#include <algorithm>

#include "sim/core/error.hpp"

namespace reprise {
namespace {

// From the class itself up to its kind.
std::vector<const AbilityClass*> lineage_of(const AbilityClass& ability,
                                            std::span<const AbilityClass> classes) {
  std::vector<const AbilityClass*> lineage{&ability};
  while (!lineage.back()->extends.empty()) {
    const AbilityClass& child = *lineage.back();
    const AbilityClass* parent = find_class(classes, child.extends);
    if (parent == nullptr) throw InputError("an ability extends one that does not exist");
    if (lineage.size() > classes.size()) throw InputError("abilities extend each other in a cycle");
    lineage.push_back(parent);
  }
  return lineage;
}

void start_from_kind(AbilityClass& ability, std::string_view name) {
  const auto kind = std::ranges::find(ability_kinds(), name, &AbilityKind::name);
  if (kind == ability_kinds().end()) throw InputError("an ability is of an unknown kind");
  ability.terms = kind->terms;
  ability.rules = kind->rules;
}

std::vector<AbilityClass> describe_built_in() {
  std::vector<AbilityClass> classes;
  for (const AbilityKind& kind : ability_kinds()) classes.push_back({std::string(kind.name)});
  for (AbilityVariant& variant : ability_variants()) {
    classes.push_back(
        {std::string(variant.name), std::string(variant.extends), std::move(variant.overrides)});
  }
  inherit(classes);
  return classes;
}

}  // namespace

bool AbilityClass::is_a(std::string_view other) const {
  return name == other || std::ranges::find(ancestors, other) != ancestors.end();
}

void AbilityClass::fields(RuleList& list) {
  terms.fields(list);
  std::visit([&](auto& own_rules) { own_rules.fields(list); }, rules);
}

const std::vector<AbilityClass>& built_in_classes() {
  static const std::vector<AbilityClass> classes = describe_built_in();
  return classes;
}

const AbilityClass* find_class(std::span<const AbilityClass> classes, std::string_view name) {
  const auto found = std::ranges::find(classes, name, &AbilityClass::name);
  return found == classes.end() ? nullptr : &*found;
}

void inherit(std::vector<AbilityClass>& classes) {
  for (AbilityClass& ability : classes) {
    const std::vector<const AbilityClass*> lineage = lineage_of(ability, classes);
    start_from_kind(ability, lineage.back()->name);
    ability.ancestors.clear();
    for (std::size_t i = 1; i < lineage.size(); ++i) ability.ancestors.push_back(lineage[i]->name);

    const RuleList list = list_rules(ability);
    for (auto from = lineage.rbegin(); from != lineage.rend(); ++from) {
      for (const Setting& setting : (*from)->own) store_setting(list, setting);
    }
  }
}

void store_setting(const RuleList& list, const Setting& setting) {
  const Rule* rule = list.find(setting.name);
  if (rule == nullptr) throw InputError("there is no rule " + setting.name);
  if (!rule->accepts(setting.value)) throw InputError(setting.name + " is out of its range");
  rule->store(setting.value);
}

}  // namespace reprise

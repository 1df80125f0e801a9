// Abilities as classes: each has default values, and inherits those that it does not set.
#pragma once

#include <string>
#include <vector>

#include "sim/abilities/contract/catalogue.hpp"

namespace reprise {

// A rule's dotted key, and a value for it.
using Setting = NamedValue;

struct AbilityClass {
  std::string name;
  std::string extends;       // Empty for a kind.
  std::vector<Setting> own;  // By keys such as "cooldown".

  // Worked out by `inherit`.
  std::vector<std::string> ancestors;  // The nearest first.
  Terms terms;
  AbilityRules rules;

  const AbilityKind& kind() const { return ability_kinds()[rules.index()]; }
  bool is_a(std::string_view other) const;
  void fields(RuleList& list);
};

const std::vector<AbilityClass>& built_in_classes();

const AbilityClass* find_class(std::span<const AbilityClass> classes, std::string_view name);

// Gives every class its parent's values and then its own. Throws an InputError for an unknown
// parent, a cycle, or a setting that the class does not have.
void inherit(std::vector<AbilityClass>& classes);

// Throws an InputError if the list has no such rule, or the value does not fit it.
void store_setting(const RuleList& list, const Setting& setting);

}  // namespace reprise

#pragma once

#include <span>
#include <variant>

#include "generated/abilities.hpp"

namespace reprise {

template <class... Kinds>
using RulesOfAny = std::variant<typename Kinds::Rules...>;

// Both hold the same alternative for one player.
using AbilityState = AbilityKinds<std::variant>;
using AbilityRules = AbilityKinds<RulesOfAny>;

// What a kind of ability declares, for code that does not know its type.
struct AbilityKind {
  std::string_view name;
  Flow flow;
  Terms terms;
  AbilityRules rules;
  AbilityState idle;
  std::vector<Metric> metrics;  // With those that the game measures.
  Names events;
  Names phases;
  bool throws_balls;
};

// In the order of the variants' alternatives.
const std::vector<AbilityKind>& ability_kinds();

// An ability that comes with the game and extends another.
struct AbilityVariant {
  std::string_view name;
  std::string_view extends;
  std::vector<NamedValue> overrides;
};

std::vector<AbilityVariant> ability_variants();

Hint hint_of(const AbilityRules& rules);

// Into AbilityKind::phases; 0 is idle.
inline std::int32_t phase_of(const AbilityState& state) {
  return std::visit([](const auto& kind) { return static_cast<std::int32_t>(kind.phase); }, state);
}

}  // namespace reprise

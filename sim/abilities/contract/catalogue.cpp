#include "sim/abilities/contract/catalogue.hpp"

namespace reprise {
namespace {

template <class Kind>
AbilityKind describe() {
  std::vector<Metric> metrics(Kind::metrics.begin(), Kind::metrics.end());
  if (Kind::throws_balls) {
    metrics.insert(metrics.end(), {impact_metric, flight_time_metric, miss_distance_metric});
  }
  metrics.insert(metrics.end(), {time_metric, damage_metric, hits_metric});
  return {Kind::name,
          Kind::flow,
          Kind::terms,
          typename Kind::Rules{},
          Kind{},
          std::move(metrics),
          Kind::events,
          enum_names<decltype(Kind::phase)>,
          Kind::throws_balls};
}

template <class... Kinds>
struct EachKind {
  static std::vector<AbilityKind> described() { return {describe<Kinds>()...}; }

  static Hint hint(const AbilityRules& rules) {
    Hint found;
    const auto ask = [&]<class Kind>() {
      if (const auto* own = std::get_if<typename Kind::Rules>(&rules)) found = Kind::hint(*own);
    };
    (ask.template operator()<Kinds>(), ...);
    return found;
  }
};

template <class... Variants>
struct EachVariant {
  static std::vector<AbilityVariant> described() {
    return {AbilityVariant{Variants::name, Variants::extends, Variants::overrides()}...};
  }
};

}  // namespace

const std::vector<AbilityKind>& ability_kinds() {
  static const std::vector<AbilityKind> kinds = AbilityKinds<EachKind>::described();
  return kinds;
}

std::vector<AbilityVariant> ability_variants() { return AbilityVariants<EachVariant>::described(); }

Hint hint_of(const AbilityRules& rules) { return AbilityKinds<EachKind>::hint(rules); }

void Terms::fields(RuleList& rules) {
  using enum Source;
  rules.add("cooldown", cooldown, {"s", any_time, game, "From one use to the next"});
  rules.add("rarity", rarity, {"", {}, game, "In the shop"});
  rules.add("price", price, {"coins", {0, 1e18}, game, "In the shop"});
  rules.add("admins_only", admins_only, {"", {}, game, "Refused to other players"});
}

}  // namespace reprise

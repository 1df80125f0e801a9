#include "sim/game/setup.hpp"

#include "sim/core/error.hpp"

namespace reprise {
namespace {

Kit kit_from(const Rules& rules, const PlayerSetup& player) {
  const AbilityClass* ability = find_class(rules.abilities, player.ability);
  if (ability == nullptr) throw InputError("a player carries an ability that does not exist");
  return {rules.character, rules.sword, rules.pickups, rules.client, *ability};
}

}  // namespace

void PlayerSetup::fields(RuleList& values) {
  const auto info = [](std::string_view unit, Range range, std::string_view meaning) {
    return RuleInfo{.unit = unit, .range = range, .meaning = meaning};
  };
  values.add("velocity", velocity,
             info("studs/s", {-limits::speed, limits::speed}, "At the start"));
  values.add("health", health, info("health", {0.001, any_health.high}, "At the start"));
  values.add("admin", admin, info("", {}, "May use abilities that are for admins only"));
  values.add("ping_ms", ping_ms, info("ms", {0, 5000}, "A round trip to the server"));
  values.add("jitter_ms", jitter_ms, info("ms", {0, 5000}, "The most that is added to each leg"));
  values.add("joins", joins, info("s", {0, limits::seconds}, "When the player arrives"));
  values.add("leaves", leaves, info("s", {0, limits::seconds}, "When the player goes"));
  values.add("cheat", cheat, info("", {}, "How the client was modified"));
}

Kit kit_of(const Rules& rules, const PlayerSetup& player) {
  if (player.settings.empty()) return kit_from(rules, player);
  Rules own = rules;
  apply_settings(own, player.settings);
  return kit_from(own, player);
}

}  // namespace reprise

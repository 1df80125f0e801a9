#include "sim/game/rules.hpp"

#include "sim/core/limits.hpp"

namespace reprise {

void SwordRules::fields(RuleList& rules) {
  using enum Source;
  rules.add("damage", damage, {"health", any_health, game, "To each victim of a swing"});
  rules.add("interval", interval, {"s", any_time, game, "The least between two swings"});
  rules.add("windup", windup, {"s", any_time, game, "From the swing to the hit"});
  rules.add("reach", reach, {"studs", any_length, game, "From the root to the box's centre"});
  rules.add("size", size, {"studs", any_length, game, "Of the box that hits"});
}

void PickupRules::fields(RuleList& rules) {
  using enum Source;
  rules.add("more_damage", more_damage, {"", {0, 100}, game, "Of strength"});
  rules.add("more_speed", more_speed, {"", {0, 10}, game, "Of speed"});
  rules.add("duration", duration, {"s", any_time, game, "Of either; one replaces the other"});
  rules.add("heal", heal, {"health", any_health, game, "Of health"});
  rules.add("radius", radius, {"studs", {0, 100}, assumed, "Of what a body touches", Range{1, 4}});
  rules.add("respawn", respawn, {"s", {0, 1e6}, assumed, "Until it is back", Range{10, 200}});
}

void ClientRules::fields(RuleList& rules) {
  using enum Source;
  rules.add("cooldown_margin", cooldown_margin,
            {"s", any_time, article, "That the client adds to every cooldown"});
  rules.add("release_delay", release_delay,
            {"s", any_time, article, "From letting go to Unlock; 0.1 as shipped"});
  rules.add("long_ability_delay", long_ability_delay,
            {"s", any_time, article, "Before a long ability's Load, and its Use; 0.2 as shipped"});
}

void ServerRules::fields(RuleList& rules) {
  rules.add("authority", authority,
            {"", {}, Source::article, "strict checks every message; trusting is as shipped"});
  rules.add("callback_timeout", callback_timeout,
            {"s", any_time, Source::assumed, "That a strict server waits", Range{10, 60}});
}

void SpawnRules::fields(RuleList& rules) {
  using enum Source;
  rules.add("layout", layout,
            {"", {}, article, "ring mends the faults of original; pads uses SpawnLocations"});
  rules.add("order", order, {"", {}, article, "Player i takes point i, or one drawn by the seed"});
  rules.add("offset", offset, {"", {0, 1e9}, article, "Everyone moves on by this many points"});
}

void RoundRules::fields(RuleList& rules) {
  using enum Source;
  rules.add(
      "min_players", min_players,
      {"", {1, limits::players}, assumed, "For a round to start; the game wants 3", Range{2, 3}});
  rules.add("time_limit", time_limit, {"s", {0, limits::seconds}, game, "Then it is a draw"});
  rules.add("ability_delay", ability_delay,
            {"s", any_time, game, "From the start until abilities work"});
  rules.add("intermission", intermission, {"s", any_time, assumed, "Between rounds", Range{3, 15}});
  rules.add("reward_per_starter", reward_per_starter,
            {"coins", {0, 1e9}, game, "Paid to the survivor"});
  rules.add("starting_coins", starting_coins, {"coins", {0, 1e9}, game, "Of a new player"});
}

void Rules::fields(RuleList& rules) {
  rules.add_group("physics", physics);
  rules.add_group("character", character);
  rules.add_group("sword", sword);
  rules.add_group("pickups", pickups);
  rules.add_group("client", client);
  rules.add_group("server", server);
  rules.add_group("spawn", spawn);
  rules.add_group("round", round);
  for (AbilityClass& ability : abilities) rules.add_group("abilities." + ability.name, ability);
}

}  // namespace reprise

#include "sim/study/balance/lineup.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "sim/scenario/keys.hpp"
#include "sim/study/statistics.hpp"
#include "sim/text/words.hpp"

namespace reprise::study {
namespace {

// Every run of `count` seeds is a Latin square. Each is shuffled, so that neighbours change too.
std::vector<PlayerId> seats_for(std::size_t count, std::uint64_t seed) {
  std::vector<PlayerId> seats(count);
  std::iota(seats.begin(), seats.end(), 0);
  Random random(seed / count, "seats");
  for (std::size_t i = count; i > 2; --i) {
    std::swap(seats[i - 1], seats[random.below(static_cast<int>(i))]);
  }
  for (PlayerId& seat : seats) seat = static_cast<PlayerId>((seat + seed % count) % count);
  return seats;
}

PlayerSetup seat_from(const Setup& arena, std::size_t seat, std::size_t seats) {
  if (arena.players.empty()) return {};
  const PlayerSetup& model = arena.players[seat % arena.players.size()];
  PlayerSetup player{.ping_ms = model.ping_ms, .jitter_ms = model.jitter_ms};
  if (arena.players.size() >= seats) {
    player.positions = model.positions;
    player.yaw = model.yaw;
  }
  return player;
}

}  // namespace

const AbilityClass& find_ability(const Rules& rules, std::string_view name, const Place& place) {
  const std::vector<std::string_view> known = names_in(rules.abilities);
  if (const auto found = find_name(name, known)) return rules.abilities[*found];
  fail(place, fmt::format("unknown ability {}; {}", in_quotes(name), suggest(name, known)));
}

std::vector<std::string> open_abilities(const Rules& rules) {
  std::vector<std::pair<double, std::string>> priced;
  for (const AbilityClass& ability : rules.abilities) {
    if (!ability.terms.admins_only) priced.emplace_back(ability.terms.price, ability.name);
  }
  std::ranges::sort(priced);
  std::vector<std::string> abilities;
  abilities.reserve(priced.size());
  for (auto& [price, name] : priced) abilities.push_back(std::move(name));
  return abilities;
}

LoadedBot own_bot(const Scenario& scenario) {
  for (std::size_t i = 0; i < scenario.bots.size(); ++i) {
    if (scenario.bots[i]) return {scenario.setup.players[i].bot, scenario.bots[i]};
  }
  return {};
}

Lineup line_up(const Scenario& arena, std::span<const std::string> abilities, const LoadedBot& bot,
               std::uint64_t seed) {
  const std::size_t count = abilities.size();
  Lineup lineup{.players = seats_for(count, seed)};
  Setup& setup = lineup.scenario.setup;
  setup = {.seed = seed, .rules = arena.setup.rules, .maps = arena.setup.maps, .rounds = 1};
  setup.rules.round.min_players = 2;
  setup.ticks = setup.rules.clock().ticks(setup.rules.round.time_limit) + 1;
  setup.players.resize(count);
  for (std::size_t i = 0; i < count; ++i) {
    PlayerSetup& player = setup.players[lineup.players[i]];
    player = seat_from(arena.setup, lineup.players[i], count);
    player.name = player.ability = abilities[i];
    player.bot = bot.name;
    player.admin = find_class(setup.rules.abilities, abilities[i])->terms.admins_only;
  }
  lineup.scenario.scripts.resize(count);
  lineup.scenario.bots.assign(count, bot.plan);
  return lineup;
}

Scorer::Scorer(const Simulation& simulation)
    : simulation_(simulation),
      lasted_until_(simulation.setup().players.size(), -1),
      points_(lasted_until_.size()) {}

void Scorer::observe() {
  for (const Event& event : simulation_.log().events) {
    if (event.type == "spawn") lasted_until_[event.player] = never;
    if (event.type == "death" || event.type == "leave") {
      lasted_until_[event.player] = std::min(lasted_until_[event.player], event.tick);
    }
    if (event.type == "round_end") award();
  }
  // A sandbox counts as one round. A round that `duration` cuts short is a draw, like any other.
  if (simulation_.finished()) award();
}

void Scorer::award() {
  if (lasted_until_.empty()) return;
  const Tick longest = std::ranges::max(lasted_until_);
  if (longest < 0) return;
  const auto sharers = std::ranges::count(lasted_until_, longest);
  for (std::size_t i = 0; i < points_.size(); ++i) {
    if (lasted_until_[i] == longest) points_[i] += 1 / static_cast<double>(sharers);
  }
  ++rounds_;
  if (sharers > 1) ++draws_;
  std::ranges::fill(lasted_until_, -1);
}

double Scorer::score(PlayerId player) const {
  return rounds_ > 0 ? points_[player] / rounds_ : missing;
}

}  // namespace reprise::study

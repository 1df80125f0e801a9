// What many seeded rounds must show. The tests print their figures.
#include <algorithm>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "sim/replay/verify.hpp"
#include "sim/scenario/played.hpp"
#include "sim/text/numbers.hpp"
#include "tests/bots/referee.hpp"
#include "tests/support/sandbox.hpp"

namespace reprise::test {
namespace {

constexpr auto all_abilities =
    names("dash", "gods_dash", "superjump", "stomp", "burger", "fireball", "laser_beam");

struct Totals {
  double rounds = 0;
  double with_one_survivor = 0;
  double deaths = 0;
  double falls = 0;
  double longest_stall = 0;
};

Totals sound_totals(const std::vector<Match>& matches) {
  Totals totals;
  for (const Match& match : matches) {
    CAPTURE(match.stalled);
    CHECK(match.fault == "");
    CHECK(match.longest_stall <= 5);
    ++totals.rounds;
    totals.with_one_survivor += match.end.round.winner == nobody ? 0 : 1;
    totals.deaths += match.count("death");
    totals.falls += match.falls();
    totals.longest_stall = std::max(totals.longest_stall, match.longest_stall);
  }
  return totals;
}

bool replay_verifies(const Scenario& scenario, const Sandbox& sandbox) {
  const Path file = sandbox.path(fmt::format("{}.replay", scenario.setup.seed));
  Played run(scenario);
  run.play(file);
  const Verification result = [&] {
    ReplayReader reader(replay_on_disk(file));
    return verify(reader);
  }();
  std::filesystem::remove(file);
  return !result.first && result.hash == run.ending().hash;
}

TEST_CASE("battles end with one survivor, few falls and nobody stuck") {
  const Scenario battle = shipped_scenario("battle-royale.yaml");
  const std::vector<Match> matches = referee_seeds(battle, rounds_to_play(1000));
  const Totals totals = sound_totals(matches);
  MESSAGE(fmt::format("{} of {} with one survivor; {} falls in {} deaths; longest stall {:.1f} s",
                      totals.with_one_survivor, totals.rounds, totals.falls, totals.deaths,
                      totals.longest_stall));
  CHECK(totals.with_one_survivor >= 0.9 * totals.rounds);
  CHECK(totals.falls < 0.05 * totals.deaths);
  for (PlayerId id = 0; id < std::ssize(battle.setup.players); ++id) {
    CAPTURE(battle.setup.players[id].ability);
    const auto used = [&](const Match& match) { return match.player(id).statistics.uses > 0; };
    CHECK(std::ranges::count_if(matches, used) > totals.rounds / 3);
  }
}

TEST_CASE("bots play on real maps" * doctest::skip(!has_real_maps())) {
  for (const std::string_view map :
       {"chaos-canyon.rbxl", "chickynoid.rbxl", "dodge-stuff.rbxl", "first-game-map.rbxm",
        "king-of-the-hill.rbxmx", "libre-duel.rbxl, root: ServerStorage/Maps/Bridge",
        "longest-yard.rbxl", "nexus-lobby.rbxmx", "sword-fight-dark.rbxl", "zdm2.glb, scale: 4"}) {
    CAPTURE(map);
    const std::size_t comma = std::min(map.find(','), map.size());
    const std::string file = (real_maps_folder() / map.substr(0, comma)).string();
    Scenario battle = shipped_scenario("battle-royale.yaml");
    const Scenario place =
        scenario_from(fmt::format("map: {{file: {}{}}}\nduration: 1\nplayers: [{{name: ana}}]",
                                  yaml_text(file), map.substr(comma)));
    battle.setup.maps = place.setup.maps;
    battle.setup.rules.physics = place.setup.rules.physics;
    const Totals totals = sound_totals(referee_seeds(battle, rounds_to_play(10)));
    CHECK(totals.deaths >= 6 * totals.rounds);
    CHECK(totals.falls <= 1 + 0.05 * totals.deaths);
    CHECK(replay_verifies(battle, Sandbox()));
  }
}

TEST_CASE("the replay of every battle verifies") {
  const Scenario battle = shipped_scenario("battle-royale.yaml");
  const Sandbox sandbox;
  std::vector<int> verified(rounds_to_play(1000));
  for_each_seed(battle, std::ssize(verified), [&](const Scenario& seeded) {
    verified[seeded.setup.seed - 1] = replay_verifies(seeded, sandbox);
  });
  CHECK(std::ranges::count(verified, 0) == 0);
}

TEST_CASE("an expert beats a novice in three duels of four") {
  int duels = 0;
  int won = 0;
  Scenario duel = shipped_scenario("duel.yaml");
  for (const std::string_view ability : all_abilities) {
    for (PlayerSetup& player : duel.setup.players) {
      player.ability = ability;
      player.admin = true;
    }
    int won_with_it = 0;
    for (const Match& match : referee_seeds(duel, rounds_to_play(150))) {
      ++duels;
      won_with_it += match.player(0).statistics.wins;
    }
    MESSAGE(fmt::format("{}: {} of {}", ability, won_with_it, rounds_to_play(150)));
    won += won_with_it;
  }
  CHECK(won >= 0.75 * duels);
}

TEST_CASE("no place in the list has an advantage on a symmetric map") {
  const std::vector<Match> matches = referee_seeds(scenario_from(R"(
map: maps/courtyard.yaml
round: {count: 1}
players: [{name: bot, bot: fighter, ability: stomp, count: 8}]
)"),
                                                   rounds_to_play(1000));
  std::array<double, 8> wins = {};
  double decided = 0;
  for (const Match& match : matches) {
    if (match.end.round.winner == nobody) continue;
    ++wins.at(match.end.round.winner);
    ++decided;
  }
  double chi_squared = 0;
  for (const double count : wins)
    chi_squared += (count - decided / 8) * (count - decided / 8) / (decided / 8);
  MESSAGE(fmt::format("wins {}; chi squared {:.1f}", fmt::join(wins, " "), chi_squared));
  CHECK(chi_squared < 24.32);  // Fair play passes 999 times in 1,000, at 7 degrees of freedom.
}

TEST_CASE("a round depends on its seed, and not on what other runs surveyed") {
  const auto fingerprint = [](const Match& match) {
    std::string text = std::to_string(match.end.tick);
    for (const Player& player : match.end.players) text += exact_text(Value(player.body.position));
    return text;
  };
  const std::vector<Match> shared = referee_seeds(shipped_scenario("battle-royale.yaml"), 12);
  for (const int seed : {10, 11, 12}) {
    Scenario alone = shipped_scenario("battle-royale.yaml");
    alone.setup.seed = seed;
    CHECK(fingerprint(referee(alone)) == fingerprint(shared[seed - 1]));
    CHECK(fingerprint(shared[seed - 2]) != fingerprint(shared[seed - 1]));
  }
}

TEST_CASE(
    "bots play round after round, at high ping, under the shipped rules and other tick rates") {
  for (const int tick_rate : {30, 240}) {
    CAPTURE(tick_rate);
    const Totals totals = sound_totals(referee_seeds(scenario_from(fmt::format(R"(
map: [maps/foundry.yaml, maps/islands.yaml]
use: [rules/as-shipped.yaml]
rules: {{physics: {{tick_rate: {}}}}}
round: {{count: 3}}
players:
  - {{name: a, bot: expert, ability: dash, ping_ms: 150, jitter_ms: 30}}
  - {{name: b, bot: fighter, ability: superjump, ping_ms: 250}}
  - {{name: c, bot: fighter, ability: fireball, ping_ms: 100}}
  - {{name: d, bot: novice, ability: laser_beam, ping_ms: 60}}
)",
                                                                               tick_rate)),
                                                     6));
    CHECK(totals.deaths >= 6 * 3 * 3);
    CHECK(totals.falls < 0.05 * totals.deaths);
  }
}

}  // namespace
}  // namespace reprise::test

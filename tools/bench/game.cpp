#include "tools/bench/game.hpp"

#include <filesystem>
#include <random>

#include <fmt/format.h>

#include "sim/diff/comparison.hpp"
#include "sim/maps/yaml_map.hpp"
#include "sim/replay/verify.hpp"
#include "sim/scenario/played.hpp"
#include "tools/bench/peers.hpp"
#include "tools/bench/timing.hpp"

namespace reprise::bench {
namespace {

constexpr int game_seconds = 120;
constexpr double game_ticks = 60 * game_seconds;

// They cannot die, since the dead cost nothing.
Scenario bots_on(const Scene& scene, int count) {
  constexpr auto abilities =
      names("dash", "superjump", "stomp", "burger", "fireball", "laser_beam");
  std::string yaml = fmt::format(
      "duration: {}\nrules: {{character: {{max_health: 1e9}}}}\nplayers:\n", game_seconds);
  for (int i = 0; i < count; ++i) {
    yaml += fmt::format("  - {{name: bot{}, bot: fighter, ability: {}, ping_ms: 50}}\n", i,
                        abilities[i % abilities.size()]);
  }
  Node document = parse_yaml(yaml, {});
  document.children.push_back(parse_yaml(map_as_yaml(scene.world.map()), {}));
  document.children.back().key = "map";
  MapLoader maps;
  return RunFile(std::move(document), "bench.yaml", maps).resolve();
}

struct TemporaryFile {
  TemporaryFile() = default;
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() {
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
  }

  Path path = std::filesystem::temp_directory_path() /
              fmt::format("reprise-bench-{:x}.replay", std::random_device()());
};

std::uint64_t hash_of_play(const Scenario& scenario, const std::optional<Path>& replay = {}) {
  Played played(scenario);
  played.play(replay);
  return played.ending().hash;
}

}  // namespace

void time_game(const Scene& scene, int repeats, Table& table) {
  const Scenario eight = bots_on(scene, 8);
  const Scenario crowd = bots_on(scene, 64);
  Jolt jolt(scene);
  const TemporaryFile replay;
  std::uint64_t hash = 0;
  std::uint64_t recorded_hash = 0;
  Verification verification;
  bool equal = false;
  const auto times =
      least_times(repeats, {[&] { jolt.play(); }, [&] { Playback(eight).finish(); },
                            [&] { Playback(crowd).finish(); }, [&] { hash = hash_of_play(eight); },
                            [&] { recorded_hash = hash_of_play(eight, replay.path); },
                            [&] {
                              ReplayReader reader(replay_on_disk(replay.path));
                              verification = verify(reader);
                            },
                            [&] {
                              ReplayReader a(replay_on_disk(replay.path));
                              ReplayReader b(replay_on_disk(replay.path));
                              equal = compare(a, b).equal;
                            }});
  const auto tick = [&](int job) { return times[job] / game_ticks; };
  const bool verified = verification.finding == Finding::verified && verification.hash == hash;
  table.add({"tick of 8 bots", scene.name, tick(1), "Jolt, 8 moved", times[0] / ticks, hash});
  table.add({"tick of 64 bots", scene.name, tick(2), "8 bots", tick(1), hash_of_play(crowd)});
  table.add({"record", scene.name, tick(4), "run", tick(3), recorded_hash, "the same hash",
             recorded_hash == hash});
  table.add(
      {"verify", scene.name, tick(5), "run", tick(3), verification.hash, "verified", verified});
  table.add({"diff", scene.name, tick(6), "run", tick(3), hash, "equal", equal});
}

}  // namespace reprise::bench

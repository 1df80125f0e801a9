// Times Reprise beside Jolt and Embree. Exits with 1 if the engines disagree on what happened.
#define XXH_INLINE_ALL
#include <cxxopts.hpp>
#include <fmt/format.h>
#include <xxhash.h>

#include "tools/bench/game.hpp"
#include "tools/bench/peers.hpp"
#include "tools/bench/table.hpp"
#include "tools/bench/timing.hpp"

namespace reprise::bench {
namespace {

template <class T>
std::uint64_t hash_of(const std::vector<T>& numbers) {
  return XXH3_64bits(numbers.data(), numbers.size() * sizeof(T));
}

Row time_characters(const Scene& scene, int repeats) {
  // A capsule slips past what stops a box, so the two soon take different paths.
  constexpr double grounded_tolerance = 0.12;
  constexpr double speed_tolerance = 0.25;
  Jolt jolt(scene);
  Tally own;
  Tally peer;
  const auto times =
      least_times(repeats, {[&] { own = play_in_reprise(scene); }, [&] { peer = jolt.play(); }});
  return {
      "character tick",
      scene.name,
      times[0] / (ticks * characters),
      "Jolt",
      times[1] / (ticks * characters),
      hash_of(own.ends),
      fmt::format("grounded {:.0f}% / {:.0f}%, {:.1f} / {:.1f} studs/s", 100 * own.grounded_share,
                  100 * peer.grounded_share, own.mean_speed, peer.mean_speed),
      std::abs(own.grounded_share - peer.grounded_share) < grounded_tolerance &&
          std::abs(own.mean_speed / peer.mean_speed - 1) < speed_tolerance};
}

Row time_rays(const Scene& scene, const Embree& embree, RayKind kind, int repeats) {
  // Embree works in single precision, and its cylinders have 24 sides.
  constexpr double distance_tolerance = 0.1;
  constexpr double least_share_alike = 0.95;
  const std::vector<Probe> probes = probes_of(scene, kind);
  const auto count = static_cast<double>(probes.size());
  std::vector<double> own(probes.size());
  std::vector<double> peer(probes.size());
  const auto times = least_times(3 * repeats, {[&] { cast_in_reprise(scene.world, probes, own); },
                                               [&] { embree.cast(probes, peer); }});
  int alike = 0;
  for (std::size_t i = 0; i < own.size(); ++i)
    alike += std::abs(own[i] - peer[i]) < distance_tolerance;
  return {fmt::format("ray, {}", enum_names<RayKind>[static_cast<int>(kind)]),
          scene.name,
          times[0] / count,
          "Embree",
          times[1] / count,
          hash_of(own),
          fmt::format("{:.1f}% alike", 100 * alike / count),
          alike >= least_share_alike * count};
}

int run(int argc, char** argv) {
  cxxopts::Options options("tools/bench/run",
                           "Times Reprise beside Jolt and Embree, on one thread.");
  options.positional_help("[MAP | PLACE@ROOT | MESH*SCALE]...");
  auto add = options.add_options();
  add("only", "One kind of work: characters, rays or game",
      cxxopts::value<std::string>()->default_value("all"));
  add("maps-only", "Leave out the built-in scenes");
  add("repeats", "Pairs of runs to take the least of", cxxopts::value<int>()->default_value("3"));
  add("maps", "Further scenes", cxxopts::value<std::vector<std::string>>());
  add("h,help", "Show this");
  options.parse_positional("maps");
  const auto given = options.parse(argc, argv);
  if (given.count("help") != 0) {
    fmt::print("{}", options.help());
    return 0;
  }
  const auto only = given["only"].as<std::string>();
  if (only != "all" && only != "characters" && only != "rays" && only != "game") {
    throw std::invalid_argument("--only takes characters, rays or game");
  }
  const auto wants = [&](std::string_view work) { return only == "all" || only == work; };
  const int repeats = std::max(1, given["repeats"].as<int>());
  std::vector<Scene> scenes;
  if (given.count("maps-only") == 0 && only != "game") {
    scenes = {standard_scene(200), standard_scene(2000), standard_scene(20'000), mesh_scene(),
              awkward_scene()};
  }
  if (given.count("maps") != 0) {
    for (const auto& map : given["maps"].as<std::vector<std::string>>())
      scenes.push_back(scene_from_file(map));
  }
  Table table;
  for (const Scene& scene : scenes) {
    if (wants("characters")) table.add(time_characters(scene, repeats));
    if (!wants("rays")) continue;
    const Embree embree(scene);
    for (const RayKind kind : {RayKind::down, RayKind::level, RayKind::far})
      table.add(time_rays(scene, embree, kind, repeats));
  }
  if (wants("game") && given.count("maps-only") == 0) {
    for (const int parts : {200, 2000}) time_game(standard_scene(parts), repeats, table);
  }
  return table.all_agree() ? 0 : 1;
}

}  // namespace
}  // namespace reprise::bench

int main(int argc, char** argv) {
  try {
    return reprise::bench::run(argc, argv);
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
  }
}

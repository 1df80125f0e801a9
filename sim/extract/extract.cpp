#include "sim/extract/extract.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/diff/causes.hpp"
#include "sim/extract/footage.hpp"
#include "sim/maps/yaml_map.hpp"
#include "sim/scenario/playback.hpp"
#include "sim/scenario/writing.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

// More might not fit into a YAML file that Reprise reads.
constexpr std::size_t most_inputs = 200'000;

std::string player_yaml(const PlayerSetup& setup, const Player& start,
                        const std::vector<std::string>& script) {
  std::vector<NamedValue> values{{"ability", setup.ability},
                                 {"position", start.body.position},
                                 {"yaw", start.body.yaw},
                                 {"health", std::max(start.health, 0.001)},
                                 {"velocity", start.body.velocity},
                                 {"admin", setup.admin},
                                 {"ping_ms", setup.ping_ms},
                                 {"jitter_ms", setup.jitter_ms},
                                 {"cheat", std::string(name_of(setup.cheat))}};
  std::string text =
      fmt::format("  - name: {}\n{}", yaml_text(setup.name),
                  settings_yaml(unlike_defaults(values, default_player_values()), "    "));
  if (!setup.settings.empty()) text += "    rules:\n" + settings_yaml(setup.settings, "      ");
  if (!script.empty()) text += "    inputs:\n";
  for (const std::string& line : script) text += "      - " + line + "\n";
  return text;
}

std::string expectations_yaml(const std::string& name, const PlayerFootage& player) {
  std::vector<std::string> claims{fmt::format("alive = {}", player.last.alive),
                                  fmt::format("health = {:.3f} +- 0.01", player.last.health)};
  for (int axis = 0; axis < 3; ++axis) {
    claims.push_back(
        fmt::format("position.{} = {:.2f} +- 0.1", "xyz"[axis], player.last.body.position[axis]));
  }
  for (const auto& [type, count] : player.events) {
    if (type != "leave") claims.push_back(fmt::format("events.{} = {}", type, count));
  }
  std::string text;
  for (const std::string& claim : claims) {
    text += fmt::format("  - {}\n", yaml_text(fmt::format("{}.{}", name, claim)));
  }
  return text;
}

std::vector<PartId> parts_near(const World& world, const Eigen::AlignedBox3d& scene) {
  const std::vector<Part>& parts = world.map().parts;
  // Without any destroyable part, a Fireball would burst on all the others.
  const auto destroyable = std::ranges::find(parts, true, &Part::destroyable) - parts.begin();
  std::vector<PartId> near;
  for (std::int32_t i = 0; i < std::ssize(parts); ++i) {
    const Bounds bounds = world.bounds(static_cast<PartId>(i));
    if (i == destroyable || scene.intersects(Eigen::AlignedBox3d(bounds.low, bounds.high)))
      near.push_back(static_cast<PartId>(i));
  }
  // A map needs a part, even if nothing comes near it.
  if (near.empty() && !parts.empty()) near.push_back(PartId{0});
  return near;
}

std::string map_yaml(const World& world, const Footage& footage, double margin,
                     std::size_t& parts) {
  const Eigen::AlignedBox3d scene(footage.scene.min().array() - margin,
                                  footage.scene.max().array() + margin);
  const std::vector<PartId> near = parts_near(world, scene);
  parts = near.size();
  Map map = world.map();
  map.base.reset();
  map.pickups = footage.pickups;
  std::erase_if(map.pickups,
                [&scene](const Pickup& pickup) { return !scene.contains(pickup.position); });
  std::string text = "map:\n";
  for (const char letter : map_as_yaml(map, near)) {
    if (text.back() == '\n') text += "  ";
    text += letter;
  }
  return text;
}

// Reads it as a user's file would be read.
void try_out(Extract& extract, const Footage& footage) {
  MapLoader maps;
  const Path file = "the extracted scenario";
  const Scenario scenario = RunFile(parse_yaml(extract.yaml, place_of(file)), file, maps).resolve();
  Playback playback(scenario);
  for (std::size_t step = 0; !playback.finished(); ++step) {
    playback.step();
    for (std::size_t id = 0; id < footage.players.size(); ++id) {
      const Vec3& position = playback.simulation().state().players[id].body.position;
      extract.farthest =
          std::max(extract.farthest, (position - footage.players[id].path[step]).norm());
    }
  }
  const std::vector<Verdict> verdicts = playback.verdicts();
  for (std::size_t i = 0; i < verdicts.size(); ++i) {
    if (verdicts[i].passed) continue;
    const Expectation& expectation = scenario.expectations[i];
    extract.unmet.push_back(printable(expectation.claim.text) + ": " +
                            finding_text(expectation, verdicts[i], scenario.setup.rules.clock()));
  }
}

Extract scenario_from_footage(const Scenario& run, const Footage& footage, double margin,
                              const Place& place) {
  const Setup& setup = run.setup;
  const Clock clock = setup.rules.clock();
  Extract result{.from = footage.from, .to = footage.to, .remarks = footage.remarks};
  const std::string name =
      fmt::format("{} from {} s to {} s", run.name, short_text(clock.seconds(footage.from)),
                  short_text(clock.seconds(footage.to)));
  std::string& text = result.yaml;
  text = fmt::format("name: {}\nduration: {}\nseed: {}\n", yaml_text(name),
                     time_text(footage.to - footage.from, clock), setup.seed);
  const std::vector<NamedValue> rules = unlike_defaults(settings_of(setup.rules), default_rules());
  if (!rules.empty()) text += "rules:\n" + settings_yaml(rules, "  ");

  std::string expectations =
      "# What happened in the recording. Keep the lines that matter.\nexpect:\n";
  text += "players:\n";
  for (const PlayerFootage& player : footage.players) {
    const std::vector<std::string> script = script_lines(player.inputs, setup);
    result.players.push_back(setup.players[player.id].name);
    result.inputs += script.size();
    if (result.inputs > most_inputs) {
      fail(place,
           fmt::format("this moment has over {} inputs; narrow it with --from, --to or --players",
                       most_inputs));
    }
    text += player_yaml(setup.players[player.id], player.first, script);
    expectations += expectations_yaml(result.players.back(), player);
  }
  text += expectations + map_yaml(*setup.maps[footage.map], footage, margin, result.parts);
  try_out(result, footage);
  return result;
}

}  // namespace

Extract extract(const Scenario& run, const Moment& moment, const Place& place) {
  const auto attempt = [&](Start start) {
    return scenario_from_footage(run, film(run, moment, start, place), moment.margin, place);
  };
  Extract shortest = attempt(Start::between_actions);
  if (shortest.reproduces()) return shortest;
  Extract longer = attempt(Start::rested);
  return longer.reproduces() ? longer : shortest;
}

}  // namespace reprise

#include "tests/bots/referee.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

#include <fmt/format.h>

#include "sim/text/numbers.hpp"
#include "tests/support/sandbox.hpp"

namespace reprise::test {
namespace {

struct Anchor {
  Vec3 position = Vec3::Zero();
  double damage = 0;
  Tick since = 0;
};

std::string_view broken_invariant(const Simulation& simulation, PlayerId id, const Input& input) {
  const Player& player = simulation.state().players[id];
  const CharacterRules& rules = simulation.kit(id).character;
  if (!player.body.position.allFinite() || !player.body.velocity.allFinite())
    return "is not finite";
  if (!(player.health >= 0 && player.health <= rules.max_health)) return "has impossible health";
  if (!(player.stamina >= 0 && player.stamina <= rules.stamina)) return "has impossible stamina";
  if (!(input.move.squaredNorm() <= 1 + 1e-9) || input.move.y() != 0) return "moves too fast";
  if (player.playing && (!player.alive || player.health == 0)) return "plays while dead";
  if (!player.playing) return player.stance.busy || player.stance.pinned ? "left a stance" : "";
  const Vec3 core = body_half_size() - Vec3::Constant(0.05);
  const bool is_inside = simulation.world().overlap_box(body_centre(player.body.position), core,
                                                        Filter::collidable) != PartId::none;
  return is_inside ? "is inside a solid" : "";
}

std::string whereabouts(const Simulation& simulation, PlayerId id) {
  const State& state = simulation.state();
  return fmt::format("seed {}, tick {}, {} at {} on {}", simulation.setup().seed, state.tick,
                     simulation.setup().players[id].name,
                     short_text(Value(state.players[id].body.position)),
                     simulation.world().map().name);
}

void watch_for_stall(const Simulation& simulation, PlayerId id, Anchor& anchor, Match& match) {
  const Player& player = simulation.state().players[id];
  const Tick now = simulation.state().tick;
  const double damage = player.statistics.damage_dealt + player.statistics.damage_taken;
  const bool has_moved = (player.body.position - anchor.position).squaredNorm() > 2 * 2;
  if (!player.playing || has_moved || damage != anchor.damage) {
    anchor = {player.body.position, damage, now};
  }
  const double stall = simulation.setup().rules.clock().seconds(now - anchor.since);
  if (stall <= match.longest_stall) return;
  match.longest_stall = stall;
  if (stall > 2) match.stalled = whereabouts(simulation, id);
}

}  // namespace

Scenario scenario_from(std::string_view yaml) {
  MapLoader maps;
  const Path file = source_folder() / "scenarios" / "test.yaml";
  return RunFile(parse_yaml(yaml, Place::in("test.yaml")), file, maps).resolve();
}

Scenario shipped_scenario(std::string_view name) {
  MapLoader maps;
  return RunFile(source_folder() / "scenarios" / name, maps).resolve();
}

std::vector<Event> Match::all(std::string_view type, PlayerId player) const {
  std::vector<Event> found;
  for (const Event& event : events) {
    if (event.type == type && (player == nobody || event.player == player)) found.push_back(event);
  }
  return found;
}

int Match::count(std::string_view type, PlayerId player) const {
  return static_cast<int>(all(type, player).size());
}

int Match::falls() const {
  return static_cast<int>(std::ranges::count_if(all("death"), [](const Event& death) {
    const auto& cause = std::get<std::string>(*death.find("cause"));
    return cause == "fell" || cause == "lava";
  }));
}

Match referee(const Scenario& scenario) {
  Match match;
  Playback playback(scenario);
  const Simulation& simulation = playback.simulation();
  std::vector<Anchor> anchors(scenario.setup.players.size());
  while (!playback.finished()) {
    playback.step();
    for (const Event& event : simulation.log().events) {
      if (event.type != "damage" && event.type != "swing") match.events.push_back(event);
    }
    for (PlayerId id = 0; id < std::ssize(anchors); ++id) {
      if (scenario.bots[id]) watch_for_stall(simulation, id, anchors[id], match);
      const std::string_view broken = broken_invariant(simulation, id, playback.inputs()[id]);
      if (broken.empty() || !match.fault.empty()) continue;
      match.fault = fmt::format("{} {}", whereabouts(simulation, id), broken);
    }
  }
  match.end = simulation.state();
  return match;
}

void for_each_seed(const Scenario& scenario, int count,
                   const std::function<void(const Scenario&)>& play) {
  std::atomic<int> next = 0;
  const auto work = [&] {
    Scenario own = scenario;
    for (int index = next++; index < count; index = next++) {
      own.setup.seed = index + 1;
      play(own);
    }
  };
  std::vector<std::future<void>> workers(std::clamp(std::thread::hardware_concurrency(), 2U, 8U));
  for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
  for (std::future<void>& worker : workers) worker.get();
}

std::vector<Match> referee_seeds(const Scenario& scenario, int count) {
  std::vector<Match> matches(count);
  for_each_seed(scenario, count,
                [&](const Scenario& seeded) { matches[seeded.setup.seed - 1] = referee(seeded); });
  return matches;
}

int rounds_to_play(int in_full) {
#ifdef __OPTIMIZE__
  return in_full;
#else
  return std::max(1, in_full / 10);
#endif
}

}  // namespace reprise::test

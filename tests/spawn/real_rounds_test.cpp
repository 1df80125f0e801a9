#include "sim/replay/recorder.hpp"
#include "sim/replay/verify.hpp"
#include "sim/scenario/played.hpp"
#include "tests/spawn/arenas.hpp"

namespace reprise::test {
namespace {

// The map's file is gone when this returns.
std::string record_round(const std::string& file, const std::string& keys) {
  const Sandbox sandbox;
  std::filesystem::copy_file(real_maps_folder() / file, sandbox.path(file));
  std::string text = fmt::format(
      "map: {{file: {}, {}}}\nround: {{count: 1}}\nrules: {{round: {{time_limit: "
      "20}}}}\nplayers:\n",
      file, keys);
  for (const char* ability : {"dash", "superjump", "stomp", "fireball"}) {
    text += fmt::format("  - {{name: {0}_, ability: {0}, bot: fighter, count: 2}}\n", ability);
  }
  MapLoader maps;
  Played played(RunFile(sandbox.write("round.yaml", text), maps).resolve());
  std::string replay;
  record(played, {[&](std::string_view bytes) { replay += bytes; }});
  return replay;
}

struct Watcher {
  std::vector<Body> before;
  int inside = 0;
  int through = 0;
  double walked = 0;

  void look(const Simulation& simulation) {
    const World& world = simulation.world();
    const std::vector<Player>& players = simulation.state().players;
    for (std::size_t id = 0; id < before.size(); ++id) {
      if (!players[id].playing) continue;
      const Vec3 centre = body_centre(players[id].body.position);
      const Vec3 motion = players[id].body.position - before[id].position;
      const Vec3 half_size = body_half_size() - Vec3::Constant(0.01);
      inside += world.overlap_box(centre, half_size, Filter::collidable) != PartId::none ? 1 : 0;
      // A fast body may go round an edge within a tick.
      const bool dropped = motion.y() < 0 && horizontal(motion).norm() < 0.5;
      through += dropped && world.raycast(centre - motion, motion, Filter::collidable) ? 1 : 0;
      walked += horizontal(motion).norm();
    }
    before.clear();
    for (const Player& player : players) before.push_back(player.body);
  }
};

}  // namespace

TEST_CASE("bots play on real maps, and the replays verify without them" *
          doctest::skip(!has_real_maps())) {
  const std::vector<std::pair<std::string, std::string>> maps = {
      {"chaos-canyon.rbxl", ""},      {"longest-yard.rbxl", ""},
      {"sword-fight-dark.rbxl", ""},  {"dodge-stuff.rbxl", ""},
      {"king-of-the-hill.rbxmx", ""}, {"nexus-lobby.rbxmx", ""},
      {"first-game-map.rbxm", ""},    {"libre-duel.rbxl", "root: ServerStorage/Maps/Bridge"},
      {"chickynoid.rbxl", ""},        {"twin.rbxl", ""},
      {"zdm2.glb", "scale: 3.57"}};
  for (const auto& map : maps) {
    INFO(map.first);
    ReplayReader replay(replay_in_memory(map.first, record_round(map.first, map.second)));
    Watcher watcher;
    const Verification verification = verify(
        replay, {.on_tick = [&](const Simulation& simulation) { watcher.look(simulation); }});
    CHECK(name_of(verification.finding) == "verified");
    CHECK(watcher.inside == 0);
    CHECK(watcher.through == 0);
    CHECK(watcher.walked > 400);
  }
}

}  // namespace reprise::test

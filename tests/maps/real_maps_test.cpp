// Other people's maps, with counts and ray hits from a reader that shares no code with ours.
#include "sim/game/spawn/placement.hpp"
#include "sim/maps/roblox/hulls.hpp"
#include "sim/motion/body.hpp"
#include "sim/text/csv.hpp"
#include "tests/maps/loading.hpp"

namespace reprise::test {
namespace {

struct RealMap {
  std::string map;
  std::string rays;
  long parts;
  long collidable;
};

const std::vector<RealMap> real_maps = {
    {"chaos-canyon.rbxl", "chaos-canyon", 2095, 2067},
    {"longest-yard.rbxl", "longest-yard", 483, 374},
    {"longest-yard-zstd.rbxl", "longest-yard", 483, 374},
    {"sword-fight-dark.rbxl", "sword-fight-dark", 201, 195},
    {"dodge-stuff.rbxl", "dodge-stuff", 663, 656},
    {"king-of-the-hill.rbxmx", "king-of-the-hill", 186, 171},
    {"nexus-lobby.rbxmx", "nexus-lobby", 502, 502},
    {"first-game-map.rbxm", "first-game-map", 1012, 990},
    {"{file: libre-duel.rbxl, root: ServerStorage/Maps/Bridge}", "libre-duel", 85, 41},
    {"chickynoid.rbxl", "chickynoid", 251, 250},
    {"twin.rbxl", "twin", 202, 157},
    {"twin.rbxlx", "twin", 202, 157},
};

void check_real_rays(const World& world, const std::string& name) {
  const CsvTable rays(real_maps_folder() / "rays" / (name + ".csv"), names("ox"));
  REQUIRE(rays.rows() == 300);
  for (std::size_t row = 0; row < rays.rows(); ++row) {
    const auto at = [&](std::size_t column) { return rays.number(row, column, {-1e6, 1e6}); };
    const auto hit = world.raycast({at(0), at(1), at(2)}, {at(3), at(4), at(5)}, Filter::queryable);
    const double expected = rays.text(row, 6).empty() ? 1e6 : at(6);
    const double distance = hit ? hit->distance : 1e6;
    // The other reader ignores terrain.
    if (hit && world.part(hit->part).shape == Shape::terrain && distance < expected) continue;
    INFO("row ", row + 2, ": ", rays.text(row, 7));
    CHECK(distance == near(expected, 0.02));
  }
}

void check_real_spawns(const World& world) {
  const std::vector<Spawn> spawns = place_spawns(world, SpawnLayout::ring, 8);
  for (const Spawn& spawn : spawns) {
    const Vec3 centre = body_centre(spawn.position);
    const Vec3 half_size = body_half_size() - Vec3::Constant(1e-4);
    CHECK(world.overlap_box(centre, half_size, Filter::collidable) == PartId::none);
    CHECK(world.sweep_box(centre, half_size, upward(-0.01), Filter::collidable));
    for (const Spawn& other : spawns) {
      CHECK((&other == &spawn || (other.position - spawn.position).norm() >= 4));
    }
  }
}

std::array<std::size_t, 3> census_of(const std::vector<Mesh>& pieces) {
  std::array<std::size_t, 3> census = {pieces.size()};
  for (const Mesh& piece : pieces) {
    census[1] += piece.vertices.size();
    census[2] += piece.triangles.size();
  }
  return census;
}

}  // namespace

TEST_CASE("real maps give the expected counts and rays, and room for eight" *
          doctest::skip(!has_real_maps())) {
  for (const RealMap& real : real_maps) {
    INFO(real.map);
    const LoadedMap loaded = map_in(real_maps_folder(), real.map);
    const std::vector<Part>& parts = loaded.world->map().parts;
    const long terrain = loaded.world->map().terrain ? 1 : 0;
    CHECK(std::ssize(parts) - terrain == real.parts);
    CHECK(std::ranges::count(parts, true, &Part::can_collide) - terrain == real.collidable);
    check_real_rays(*loaded.world, real.rays);
    check_real_spawns(*loaded.world);
  }
}

TEST_CASE("a real place has the same geometry in both formats" * doctest::skip(!has_real_maps())) {
  CHECK(same_parts(map_in(real_maps_folder(), "twin.rbxl").world->map(),
                   map_in(real_maps_folder(), "twin.rbxlx").world->map()));
}

TEST_CASE("a real GLB has its triangles and bounds" * doctest::skip(!has_real_maps())) {
  const LoadedMap loaded = map_in(real_maps_folder(), "zdm2.glb");
  std::size_t triangles = 0;
  for (const Model& model : loaded.world->map().models) triangles += census_of(model.pieces)[2];
  CHECK(triangles == 58'772);
  CHECK((loaded.world->bounds().low - Vec3(-33.88, -11.97, -29.29)).norm() == near(0, 0.01));
  CHECK((loaded.world->bounds().high - Vec3(43.32, 23.98, 30.31)).norm() == near(0, 0.01));
  check_real_spawns(*map_in(real_maps_folder(), "{file: zdm2.glb, scale: 3.57}").world);
}

TEST_CASE("real hulls have their counts" * doctest::skip(!has_real_maps())) {
  const std::map<std::string, std::array<std::size_t, 3>> expected = {
      {"3", {14, 120, 184}},     {"5", {13, 126, 200}},    {"7", {15, 149, 238}},
      {"8_00", {42, 956, 1744}}, {"8_05", {28, 275, 438}}, {"8_raw_hulls_206", {47, 665, 1142}}};
  for (const auto& [name, census] : expected) {
    const std::string blob =
        read_bytes(real_maps_folder() / "hulls" / ("CSGPHS_" + name + ".data"));
    CHECK((census_of(roblox::read_hulls(blob).value()) == census));
  }
}

}  // namespace reprise::test

#include <cstdio>
#include <cstdlib>

#include "sim/game/spawn/placement.hpp"
#include "sim/maps/limits.hpp"
#include "tools/fuzz/target.hpp"

namespace reprise::fuzz {

void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "it does not hold that %s\n", what);
  std::abort();
}

Path scratch_file(std::string_view name, std::string_view bytes) {
  Path file = Path("scratch") / name;
  write_file(file, bytes);
  return file;
}

void use_world(const World& world) {
  for (std::size_t index = 0; index < std::min<std::size_t>(world.map().parts.size(), 16);
       ++index) {
    const Bounds bounds = world.bounds(static_cast<PartId>(index));
    const Vec3 from = bounds.high + Vec3(2, 3, 2);
    const Vec3 way = (bounds.low - from).cwiseMax(-64);
    for (const auto& hit : {world.raycast(from, way, Filter::queryable),
                            world.sweep_box(from, {1, 2.5, 1}, way, Filter::collidable),
                            world.sweep_ball(from, 1, way, Filter::collidable)}) {
      require(!hit || (hit->position.allFinite() && hit->normal.allFinite()), "hits are finite");
    }
  }
  if (!world.map().base) return;
  for (const Spawn& spawn : place_spawns(world, SpawnLayout::original, 3)) {
    require(spawn.position.allFinite() && std::isfinite(spawn.yaw), "spawns are finite");
  }
}

void use_map(MapContents contents) {
  check_map_limits(contents.map, {});
  use_world(World(std::move(contents.map)));
}

}  // namespace reprise::fuzz

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
  int number = 0;
  for (const std::string& seed : reprise::fuzz::seeds()) {
    reprise::fuzz::read_input(seed);  // A seed that is refused would test only the refusal.
    reprise::write_file("corpus/seed-" + std::to_string(++number), seed);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    reprise::fuzz::read_input({reinterpret_cast<const char*>(data), size});
  } catch (const reprise::InputError& error) {
    const std::string_view message = error.what();
    reprise::fuzz::require(!message.empty() && !message.contains('\x1b'),
                           "a refusal says something, and cannot steer a terminal");
  }
  return 0;
}

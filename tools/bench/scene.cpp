#include "tools/bench/scene.hpp"

#include <fmt/format.h>

#include "sim/core/random.hpp"
#include "sim/core/trig.hpp"
#include "sim/maps/load.hpp"
#include "sim/motion/body.hpp"
#include "sim/world/index.hpp"

namespace reprise::bench {
namespace {

constexpr std::size_t spot_count = 20'000;

Vec3 somewhere_in(const Bounds& box, Random& random) {
  Vec3 point = Vec3::Zero();
  for (int axis = 0; axis < 3; ++axis) point[axis] = random.between(box.low[axis], box.high[axis]);
  return point;
}

// Feet on the level of `area`'s own points.
void scatter(int count, const Bounds& area, double scale, Random& random, Map& map) {
  for (int i = 0; i < count; ++i) {
    const Shape shape = random.chance(0.25) ? Shape::wedge : Shape::block;
    const Vec3 size = somewhere_in({{2, 1, 2}, {12, 8, 12}}, random) * scale;
    const Vec3 foot = somewhere_in(area, random);
    const Mat3 rotation = yaw_rotation(random.between(0, 360));
    map.parts.push_back({.shape = shape,
                         .size = size,
                         .position = foot + upward(size.y() / 2),
                         .rotation = rotation});
  }
}

Bounds add_floor(double side, const Vec3& top, Map& map) {
  map.parts.push_back({.size = {side, 4, side}, .position = top - upward(2)});
  return grown({top, top}, {side / 2, 0, side / 2});
}

Map standard_map(int parts) {
  Random random(1, "parts");
  Map map;
  const double side = 512 * std::sqrt(std::max(1.0, parts / 2000.0));
  scatter(parts, add_floor(side, Vec3::Zero(), map), 1, random, map);
  return map;
}

// `above` picks the point that a body is let down from.
Scene with_spots(std::string name, World world, auto above) {
  Random random(1, "spots");
  std::vector<Vec3> spots;
  for (std::size_t i = 0; i < 50 * spot_count && spots.size() < spot_count; ++i) {
    const auto hit =
        world.sweep_box(above(world, random), body_half_size(), upward(-100), Filter::collidable);
    if (hit && hit->distance > 0 && hit->normal.y() > 0.7)
      spots.emplace_back(hit->position + upward(0.6));
  }
  if (spots.empty()) fail({}, fmt::format("{} has no room to stand; try a larger scale", name));
  return {std::move(name), std::move(world), std::move(spots)};
}

Vec3 above_floor(const World& world, Random& random) {
  return somewhere_in(world.bounds(), random) + upward(20);
}

// So the work is where the parts are.
Vec3 near_some_solid(const World& world, Random& random) {
  const Index& index = *world.index();
  const Bounds& bounds = index.bounds_of(random.below(static_cast<int>(index.solids().size())));
  return somewhere_in(grown(bounds, {12, 6, 12}), random) + upward(6);
}

}  // namespace

Scene standard_scene(int parts) {
  return with_spots(fmt::format("{} parts", parts), World(standard_map(parts)), above_floor);
}

Scene mesh_scene() {
  const Map parts = standard_map(2000);
  Mesh mesh;
  for (const Solid& solid : solids_of(parts)) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Vec3& vertex : solid.mesh->vertices) mesh.vertices.push_back(solid.to_world(vertex));
    for (const auto& [a, b, c] : solid.mesh->triangles)
      mesh.triangles.push_back({first + a, first + b, first + c});
  }
  Map map = {.parts = {{.shape = Shape::mesh, .size = Vec3::Ones(), .model = 0}},
             .models = {{{mesh}}}};
  return with_spots("2000 parts as a mesh", World(std::move(map)), above_floor);
}

Scene awkward_scene() {
  Random random(1, "awkward");
  Map map;
  for (int i = 0; i < 8; ++i) add_floor(2048, upward(-50.0 * i), map);
  scatter(4000, {{-200, 0, -200}, {200, 0, 200}}, 0.1, random, map);
  for (int i = 0; i < 6; ++i) {
    const Vec3 cluster = somewhere_in({{-500, 0, -500}, {500, 0, 500}}, random);
    scatter(500, {cluster, cluster + Vec3(20, 6, 20)}, 0.15, random, map);
    const Vec3 tower = somewhere_in({{-500, 0, -500}, {500, 0, 500}}, random);
    scatter(500, {tower, tower + Vec3(30, 1500, 30)}, 1, random, map);
  }
  scatter(200, add_floor(200, {5000, 300, 0}, map), 1, random, map);
  return with_spots("plates, towers, clusters", World(std::move(map)), near_some_solid);
}

Scene scene_from_file(const std::string& argument) {
  const std::size_t mark = argument.find_first_of("@*");
  const std::string file = argument.substr(0, mark);
  std::string yaml = "file: " + yaml_text(file);
  if (mark != std::string::npos) {
    yaml +=
        (argument[mark] == '@' ? "\nroot: " : "\nscale: ") + yaml_text(argument.substr(mark + 1));
  }
  const LoadedMap loaded = load_map(parse_yaml(yaml, {}), "arguments");
  return with_spots(Path(file).filename().string(), *loaded.world, near_some_solid);
}

std::vector<Probe> probes_of(const Scene& scene, RayKind kind) {
  Random random(1, "rays");
  std::vector<Probe> probes;
  for (const Vec3& spot : scene.spots) {
    const Vec3 level = facing_of(random.between(0, 360));
    if (kind == RayKind::level) probes.push_back({spot, level * 200});
    if (kind == RayKind::far)
      probes.push_back({spot, (level + upward(random.between(-0.01, 0.01))) * 5000});
    if (kind != RayKind::down) continue;
    const auto roof = scene.world.raycast(spot, upward(50), Filter::collidable);
    probes.push_back({spot + upward(roof ? roof->distance / 2 : 50), upward(-100)});
  }
  return probes;
}

}  // namespace reprise::bench

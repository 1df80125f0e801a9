// What the engines are given: a map, places to start from, and rays.
#pragma once

#include <string>
#include <vector>

#include "sim/world/world.hpp"

namespace reprise::bench {

struct Scene {
  std::string name;
  World world;
  std::vector<Vec3> spots;  // Roots with room to stand.
};

// A 512 x 512 floor with turned boxes and ramps. Beyond 2,000 parts the floor grows with them.
Scene standard_scene(int parts);

// The same with 2,000 parts, as one triangle mesh.
Scene mesh_scene();

// Huge plates under tiny parts, towers, dense clusters, and a lobby 5,000 studs away.
Scene awkward_scene();

// "FILE", "FILE@ROOT" for a subtree of a place, or "FILE*SCALE".
Scene scene_from_file(const std::string& argument);

struct Probe {
  Vec3 origin;
  Vec3 direction;
};

enum class RayKind { down, level, far };
constexpr auto names_of(RayKind) { return names("down", "level", "long"); }

// All start in the open, since the engines differ on rays that start in a solid.
std::vector<Probe> probes_of(const Scene& scene, RayKind kind);

}  // namespace reprise::bench

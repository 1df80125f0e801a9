// A map as plain data: what the readers produce and what a replay stores.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sim/core/fields.hpp"
#include "sim/core/names.hpp"
#include "sim/core/vector.hpp"

namespace reprise {

class Terrain;

enum class Shape { block, wedge, corner_wedge, cylinder, ball, truss, hulls, mesh, terrain };
constexpr auto names_of(Shape) {
  return names("block", "wedge", "corner_wedge", "cylinder", "ball", "truss", "hulls", "mesh",
               "terrain");
}

// Triangles, anticlockwise seen from outside.
struct Mesh {
  std::vector<Vec3> vertices;
  std::vector<std::array<std::uint32_t, 3>> triangles;
};

// Geometry that parts share: a vertex lies at position + rotation * (vertex * size / model.size).
// For Shape::hulls each piece is a convex solid; for Shape::mesh, a surface with two sides.
struct Model {
  std::vector<Mesh> pieces;
  Vec3 size = Vec3::Ones();
};

struct Part {
  std::string path;  // From the map's root, such as "Bridge/Plank". Paths may repeat.
  Shape shape = Shape::block;
  Vec3 size = Vec3(4, 1.2, 2);
  Vec3 position = Vec3::Zero();
  Mat3 rotation = Mat3::Identity();
  std::int32_t model = -1;         // Into Map::models, for hulls and meshes.
  std::uint32_t color = 0xa3a2a5;  // 0xRRGGBB
  double transparency = 0;
  bool can_collide = true;
  bool can_query = true;
  bool kills = false;
  bool destroyable = false;  // If any part is, a Fireball bursts on those parts only.
  bool spawn_pad = false;
};

enum class PickupKind { strength, speed, health, ability };
constexpr auto names_of(PickupKind) { return names("strength", "speed", "health", "ability"); }

struct Pickup {
  PickupKind kind = PickupKind::health;
  Vec3 position = Vec3::Zero();
};

// The box that spawn points are laid out on.
struct Base {
  PartId part = PartId::none;  // None: the map's main walkable area.
  Vec3 centre = Vec3::Zero();
  Vec3 size = Vec3::Zero();
  Mat3 rotation = Mat3::Identity();
  std::vector<Vec3> spots;  // Of a walkable area: places to stand. Spawns depend on them.
};

struct Map {
  std::string name;
  std::vector<Part> parts;
  std::vector<Model> models;
  std::shared_ptr<const Terrain> terrain;  // The surface of the one part of Shape::terrain.
  std::vector<Pickup> pickups;
  std::optional<Base> base;  // None if there is nowhere to stand.
};

}  // namespace reprise

// The places on a map where somebody could stand.
#pragma once

#include <compare>
#include <vector>

#include "sim/motion/body.hpp"
#include "sim/world/world.hpp"

namespace reprise::study {

// A part. Terrain and meshes may be whole landscapes, and so are cut into patches.
struct SurfaceKey {
  PartId part = PartId::none;
  std::array<int, 3> patch{};

  bool operator==(const SurfaceKey&) const = default;
  bool operator<(const SurfaceKey& other) const {
    return std::pair(part, patch) < std::pair(other.part, other.patch);
  }
};

struct Surface {
  SurfaceKey key;
  std::vector<Vec3> points;  // Of a root, standing there.
  Vec3 centre = Vec3::Zero();
  double radius = 0;
};

SurfaceKey surface_at(const World& world, PartId part, const Vec3& root);

// Where the feet of this root are, in whole studs.
std::string position_text(const Vec3& at);

// A part's path, and for a patch, where it lies.
std::string surface_name(const World& world, const SurfaceKey& key, const Vec3& root);

// In order of their keys. Those smaller than a body's footprint are left out.
std::vector<Surface> find_surfaces(const World& world);

constexpr double finest_stride = 4;

// How far apart the places are that the search stops at: further on a wide floor.
double stride_on(const World& world, PartId part);

}  // namespace reprise::study

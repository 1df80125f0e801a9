// A bounding volume hierarchy, sixteen wide and in single precision. It only skips work: every box
// and query is rounded outward, and the solids themselves are tested in double precision.
// tree_walk.hpp has the queries.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sim/world/solid.hpp"

namespace reprise {

struct Tree {
  static constexpr int width = 16;
  static constexpr int most_levels = 44;

  // Relative. Several times what the few roundings to single precision can add up to.
  static constexpr float slack = 1e-6F;

  struct alignas(64) Node {
    std::array<std::array<float, width>, 6> sides;  // Low x, y, z, then high.
    std::array<std::int32_t, width> children;       // The numbers of nodes or of solids.
    // For each set of filters, a bit for each child that it sees.
    std::array<std::uint16_t, every_filter + 1> nodes_seen;
    std::array<std::uint16_t, every_filter + 1> solids_seen;
  };

  Tree(std::span<const Solid> solids, std::span<const Bounds> bounds);

  std::vector<Node> nodes;  // The root is first.
  float first_stretch = 0;  // studs; along which a path meets a few nodes, on average
};

// So that the box still holds all that it did once it is in single precision.
inline Bounds rounded_outward(const Bounds& box) {
  const Vec3 farthest = box.low.cwiseAbs().cwiseMax(box.high.cwiseAbs());
  return grown(box, (farthest + Vec3::Ones()) * double{Tree::slack});
}

}  // namespace reprise

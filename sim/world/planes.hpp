// A world-aligned box overlaps a convex solid unless a plane parts them, and that plane is a side
// of the solid's bounds, one of its faces, or an edge of its outline along a world axis. With those
// planes worked out, sweeping the box is clipping a line.
#pragma once

#include <vector>

#include "sim/world/solid.hpp"

namespace reprise {

// The solid lies where normal . point <= offset.
struct Plane {
  Vec3 normal = Vec3::Zero();
  double offset = 0;
};

struct Faces {
  std::size_t count = 0;   // They come before the other planes.
  bool are_exact = false;  // With the bounds they enclose the solid's triangles and no more.
};

// Appends all but the sides of the bounds. A cylinder gets those of a prism around it; a ball none.
Faces append_planes(const Solid& solid, std::vector<Plane>& planes);

}  // namespace reprise

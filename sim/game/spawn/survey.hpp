// Rays on a lattice find every floor with room to stand, and floors that a character can walk
// between form a region.
#pragma once

#include <span>
#include <vector>

#include "sim/world/world.hpp"

namespace reprise {

struct Survey {
  using Column = std::array<int, 2>;  // Along X and Z.

  struct Floor {
    Column column = {};
    Vec3 feet = Vec3::Zero();
    PartId part = PartId::none;
    std::size_t region = 0;  // The index of one of its floors.
    int neighbours = 0;
  };

  double spacing = 0;
  std::vector<Floor> floors;  // By column, then from the top down.

  // The first column at or beyond a coordinate.
  int column_from(double coordinate) const {
    return static_cast<int>(std::ceil(coordinate / spacing - 0.5));
  }
  std::span<const Floor> floors_in(const Column& column) const;
};

// Of the floors on these parts that lie within the window. Its cost is bounded, as the lattice
// grows coarser with the area.
Survey survey_floors(const World& world, std::span<const PartId> parts,
                     const Eigen::AlignedBox3d& window);

// Whether nothing stands between two places at eye level, and the climb is one that feet can make.
bool can_walk_between(const World& world, const Vec3& feet, const Vec3& other_feet);

constexpr double eye_over_feet = 4;

}  // namespace reprise

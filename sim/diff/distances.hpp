#pragma once

#include "sim/replay/matching.hpp"

namespace reprise {

// Compares two states by how far apart their entities are.
class DistanceComparer {
 public:
  // The layout must outlive it.
  DistanceComparer(const Layout& a, const ColumnMatch& match, double tolerance);

  // The first position that is beyond the tolerance.
  std::optional<Difference> look(Tick tick, std::span<const Cell> a, std::span<const Cell> b);

  double farthest() const { return farthest_; }

 private:
  struct Tracked {
    std::string_view entity;
    std::array<ColumnPair, 3> axes;
    std::optional<ColumnPair> flying;  // A ball has a position only while it flies.
  };

  std::vector<Tracked> tracked_;
  double tolerance_;
  double farthest_ = 0;
};

}  // namespace reprise

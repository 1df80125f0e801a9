#pragma once

#include <array>

#include "sim/core/vector.hpp"

namespace reprise {

// The planes that a body has run into at one spot. It slides along one, then along the crease of
// two, then stops. Always deflecting the motion first intended is what keeps corners still.
class Walls {
 public:
  void add(const Vec3& normal);
  void forget() { count_ = 0; }

  // The nearest vector that leads into none of them.
  Vec3 deflect(const Vec3& vector) const;

 private:
  static constexpr int capacity = 6;

  std::array<Vec3, capacity> normals_;
  int count_ = 0;
  // A new wall is first tried alone, since an earlier one may be only the end of a flush neighbour.
  // They all count once one has been met twice.
  int first_binding_ = 0;
};

}  // namespace reprise

// What counts as outside the arena, and as its roof.
#pragma once

#include "sim/study/reach/territory.hpp"

namespace reprise::study {

class Enclosure {
 public:
  // The arena is the box around all that can be walked to, cut to the base if that is a part.
  Enclosure(const World& world, const Territory& on_foot);

  bool is_outside(const Vec3& position) const;

  bool has_roof() const { return !roofs_.empty(); }
  bool is_on_roof(const Body& body) const;

 private:
  Vec3 local(const Vec3& position) const;
  void find_roofs(const Territory& on_foot);

  const World& world_;
  Bounds bounds_;  // In the base's frame.
  std::set<SurfaceKey> roofs_;
};

}  // namespace reprise::study

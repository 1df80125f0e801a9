#pragma once

#include "sim/study/reach/territory.hpp"

namespace reprise::study {

// Spots to start from, in order along x, so that those near a place are quick to find.
class Origins {
 public:
  struct Origin {
    Vec3 position;
    double stride;
    std::size_t index;  // In the territory.
    const Body* body;
  };

  Origins(const World& world, std::span<const Spot> spots, std::size_t first_index);

  const World& world() const { return world_; }
  // With some that are further away.
  std::span<const Origin> within(double distance, const Vec3& of) const;

 private:
  const World& world_;
  std::vector<Origin> sorted_;
  double longest_stride_ = 0;
};

// Tries for the surface from the origins that suit the way's arcs, until one attempt gets there.
std::vector<Spot> aim_at(const Surface& surface, const Origins& origins, std::span<const Way> ways,
                         std::size_t way, Random random, Athlete& athlete);

// One that is lost stands on nothing.
Spot spot_after(const Landing& landing, std::size_t from, std::size_t way);

}  // namespace reprise::study

// All that has been reached so far, and how.
#pragma once

#include <map>
#include <set>

#include "sim/study/reach/athlete.hpp"
#include "sim/study/reach/surfaces.hpp"

namespace reprise::study {

constexpr std::size_t no_spot = std::numeric_limits<std::size_t>::max();

// Where some moves ended.
struct Spot {
  Body body;
  std::size_t from = no_spot;  // None for a spawn.
  std::vector<Move> moves;
  std::size_t way = 0;  // The strongest that was needed on the way here.
  // At an edge or a wall, where places are told apart more finely, or the end of a fall.
  bool is_special = false;
  bool fell = false;
};

class Territory {
 public:
  explicit Territory(const World& world) : world_(&world) {}

  // Keeps the spot if it is the first in its cell, or on the surface that it was aimed at.
  void add(Spot spot, const Surface* aimed_at = nullptr);

  const std::vector<Spot>& spots() const { return spots_; }
  const std::map<SurfaceKey, std::size_t>& first_spots() const { return first_spots_; }
  // Of each way, the falls into the void that went furthest in each direction.
  const std::map<std::pair<std::size_t, int>, Spot>& falls() const { return falls_; }

 private:
  void add_fall(const Spot& spot);

  const World* world_;
  std::vector<Spot> spots_;
  std::set<std::array<int, 5>> cells_;
  std::map<SurfaceKey, std::size_t> first_spots_;
  std::map<std::pair<std::size_t, int>, Spot> falls_;
};

}  // namespace reprise::study

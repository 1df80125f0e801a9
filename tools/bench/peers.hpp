// The engines that Reprise is timed against. Each gets the collidable parts, in metres.
#pragma once

#include <memory>
#include <span>

#include "sim/world/solid.hpp"
#include "tools/bench/workload.hpp"

namespace reprise::bench {

constexpr double metres_per_stud = 0.28;

// With the triangles of the terrain.
std::vector<Solid> collidable_solids(const Scene& scene);

// CharacterVirtual::ExtendedUpdate with a capsule, an optimised broad phase and no world step.
class Jolt {
 public:
  explicit Jolt(const Scene& scene);
  ~Jolt();
  Tally play();

 private:
  class Physics;
  std::unique_ptr<Physics> physics_;
};

// rtcIntersect1 on a scene built at high quality.
class Embree {
 public:
  explicit Embree(const Scene& scene);
  ~Embree();
  void cast(std::span<const Probe> probes, std::span<double> distances) const;

 private:
  struct Handles;
  std::unique_ptr<Handles> handles_;
};

}  // namespace reprise::bench

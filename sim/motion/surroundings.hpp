// The solids near one character. They are looked up again only when a sweep leaves the region they
// were gathered for, and which region that was never changes an answer.
#pragma once

#include <memory>
#include <vector>

#include "sim/world/index.hpp"

namespace reprise {

// A body stops this far from a wall, so that it slides past the seams between parts that are flush
// only to single precision. Floors and ceilings are met exactly.
constexpr double wall_skin = 1.0 / 1024;  // studs

struct Obstacle : Contact {
  PartId part = PartId::none;
  Brush brush;  // Good until the next query.
};

class Surroundings {
 public:
  void enter(const World& world) {
    if (index_ != world.index()) start_over(world);
  }

  const Index& index() const { return *index_; }

  // What a body with this centre meets first. Of several at once, the most level, so that a floor
  // counts before the slope that rises from it.
  std::optional<Obstacle> first_obstacle(const Vec3& centre, const Vec3& motion);
  std::optional<Obstacle> first_truss(const Vec3& centre, const Vec3& motion);

  bool touches_lethal_part(const Vec3& centre, const Vec3& motion);

 private:
  struct Neighbour {
    Bounds reach;  // Of the centres at which a body could touch it.
    Filters kinds = 0;
    bool has_brush = false;
    PartId part = PartId::none;
    std::int32_t solid = 0;  // Past the index's own solids come the triangles of terrain.
    Brush brush;
  };

  void start_over(const World& world);
  void gather(const Bounds& path, const Vec3& motion);
  void find_brush(Neighbour& neighbour);
  std::optional<Obstacle> first_of(Filters kind, const MovingBox& box);

  std::shared_ptr<const Index> index_;
  Bounds region_;  // Of the centres that `neighbours_` is complete for.
  std::vector<Neighbour> neighbours_;
  std::vector<TerrainTriangle> terrain_triangles_;
  std::vector<Plane> terrain_planes_;
};

}  // namespace reprise

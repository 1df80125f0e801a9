// The solids near one character. They are looked up again only when a sweep leaves the region they
// were gathered for, and which region that was never changes an answer.
#pragma once

#include <memory>
#include <vector>

#include "sim/world/floats.hpp"
#include "sim/world/index.hpp"

namespace reprise {

// A body stops this far from a wall, so that it slides past the seams between parts that are flush
// only to single precision. Floors and ceilings are met exactly.
constexpr double wall_skin = 1.0 / 1024;  // studs

struct Obstacle : Contact {
  PartId part = PartId::none;
  const Brush* brush = nullptr;
};

class Surroundings {
 public:
  void enter(const World& world) {
    if (index_ != world.index()) start_over(world);
  }

  const Index& index() const { return *index_; }

  // What a body with this centre meets first, or null; good until the next query. Of several at
  // once it is the most level, so that a floor counts before the slope that rises from it.
  const Obstacle* first_obstacle(const Vec3& centre, const Vec3& motion);
  const Obstacle* first_truss(const Vec3& centre, const Vec3& motion);

  bool touches_lethal_part(const Vec3& centre, const Vec3& motion);

 private:
  struct Neighbour {
    std::int32_t solid = 0;  // Past the index's own solids come the triangles of terrain.
    std::int32_t met = -1;   // Into `met_`, once a sweep has come near.
  };

  struct Met {
    Brush brush;
    PartId part = PartId::none;
    Filters kinds = 0;
  };

  // The bounds of four neighbours, from the region's origin.
  struct Four {
    std::array<Floats, 3> low;
    std::array<Floats, 3> high;
  };

  void start_over(const World& world);
  void gather(const Vec3& from, const Vec3& motion);
  void add(std::int32_t solid, const Bounds& bounds);
  void meet(Neighbour& neighbour);
  void visit_near(const Vec3& centre, const Vec3& motion, auto visit);
  const Obstacle* first_of(Filters kind, const Vec3& centre, const Vec3& motion);

  std::shared_ptr<const Index> index_;
  Vec3 origin_ = Vec3::Zero();
  Floats region_half_ = {};  // Around the origin: the centres that `neighbours_` is complete for.
  std::vector<Neighbour> neighbours_;
  std::vector<Four> fours_;
  std::vector<Met> met_;
  std::vector<TerrainTriangle> terrain_triangles_;
  std::vector<Plane> terrain_planes_;
  Obstacle first_;
};

}  // namespace reprise

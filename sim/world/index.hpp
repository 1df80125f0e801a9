#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include "sim/world/box_sweep.hpp"
#include "sim/world/columns.hpp"
#include "sim/world/simd.hpp"
#include "sim/world/slabs.hpp"
#include "sim/world/terrain.hpp"
#include "sim/world/tree.hpp"

namespace reprise {

// A map's solids, and the means to find them.
class Index {
 public:
  explicit Index(std::shared_ptr<const Map> map, Simd simd = best_simd());
  Index(const Index&) = delete;
  Index& operator=(const Index&) = delete;
  ~Index();

  const Map& map() const { return *map_; }
  Simd simd() const { return simd_; }
  const Tree& tree() const { return tree_; }
  const Columns& columns() const { return columns_; }
  std::span<const Solid> solids() const { return solids_; }
  std::span<const Slabs> slabs() const { return slabs_; }  // Of the first solids.
  const Bounds& bounds_of(std::int32_t solid) const { return bounds_[solid]; }
  const Bounds& bounds() const { return all_; }
  Bounds bounds(PartId part) const;

  struct Planes {
    std::vector<Plane> all;
    std::vector<Sieve> sieves;
    std::vector<Slabs> faces;       // For rays, of a hull or a corner wedge.
    std::optional<Tree> triangles;  // In the mesh's own frame, if the faces only enclose them.
  };

  const Planes& planes_of(std::int32_t solid) const {
    const Planes* planes = planes_[solid].load(std::memory_order_acquire);
    return planes != nullptr ? *planes : *bake(solid);
  }

  Brush brush(std::int32_t solid) const {
    const Planes& planes = planes_of(solid);
    return {bounds_[solid], planes.all, solids_[solid].form == Form::ball,
            planes.sieves.empty() ? nullptr : planes.sieves.data()};
  }

  bool has_any(Filter filter) const { return (filters_ & bit_of(filter)) != 0; }
  bool has_trusses() const { return has_trusses_; }

  // Terrain keeps an index of its own. Null if there is none, or if no such filter sees it.
  const Terrain* terrain(Filters filters) const {
    return (terrain_filters_ & filters) != 0 ? map_->terrain.get() : nullptr;
  }
  PartId terrain_part() const { return terrain_part_; }
  Solid solid_of(const TerrainTriangle& triangle) const {
    return triangle_solid(triangle.corners, terrain_part_, terrain_filters_);
  }

 private:
  const Planes* bake(std::int32_t solid) const;

  std::shared_ptr<const Map> map_;
  std::vector<Solid> solids_;
  std::vector<Bounds> bounds_;
  std::vector<Slabs> slabs_;
  Tree tree_;
  Columns columns_;
  Simd simd_;
  // A large map's planes would take gigabytes, so most are worked out when first touched. Any
  // thread gets the same ones.
  mutable std::vector<std::atomic<const Planes*>> planes_;
  Bounds all_;
  Filters filters_ = 0;
  bool has_trusses_ = false;
  PartId terrain_part_ = PartId::none;
  Filters terrain_filters_ = 0;
};

// World::raycast.
std::optional<Hit> raycast(const Index& index, const Vec3& origin, const Vec3& direction,
                           Filter filter);

}  // namespace reprise

#pragma once

#include <memory>
#include <optional>

#include "sim/world/map.hpp"

namespace reprise {

class Index;

constexpr double longest_ray = 15'000;  // studs; as in Roblox

struct Bounds {
  Vec3 low = Vec3::Zero();
  Vec3 high = Vec3::Zero();
};

// Which parts a query sees.
enum class Filter {
  queryable,   // CanCollide or CanQuery: Roblox's default for rays.
  collidable,  // CanCollide.
  burstable,   // What a Fireball bursts on: the Destroyables, or without any, all collidable parts.
  lethal,      // Parts that kill, whether they collide or not.
};

struct Hit {
  PartId part = PartId::none;
  double distance = 0;           // Studs travelled.
  Vec3 position = Vec3::Zero();  // Of the ray's tip, or of the swept shape's centre.
  Vec3 normal = Vec3::Zero();
};

// A map with its spatial index. Immutable, so runs and threads share it. Every query gives what a
// scan of all parts would, with ties going to the lowest part number.
class World {
 public:
  explicit World(Map map);

  // For the loader, which finds a map's walkable area with rays before it shares the world.
  void set_base(Base base) { map_->base = std::move(base); }

  const Map& map() const { return *map_; }
  const Part& part(PartId id) const { return map_->parts[static_cast<std::size_t>(id)]; }
  Bounds bounds() const;
  Bounds bounds(PartId id) const;

  // As in Roblox: the direction's length is the range, cut to `longest_ray`, and a ray does not hit
  // a part that it starts in or on.
  std::optional<Hit> raycast(const Vec3& origin, const Vec3& direction, Filter filter) const;

  // A world-aligned box, or a ball, moved by `motion`. One that starts inside hits at distance 0.
  std::optional<Hit> sweep_box(const Vec3& centre, const Vec3& half_size, const Vec3& motion,
                               Filter filter) const;
  std::optional<Hit> sweep_ball(const Vec3& centre, double radius, const Vec3& motion,
                                Filter filter) const;

  // The first part that a world-aligned box reaches into. Touching is not overlapping.
  PartId overlap_box(const Vec3& centre, const Vec3& half_size, Filter filter) const;

  // For those who cache what lies near them.
  const std::shared_ptr<const Index>& index() const { return index_; }

 private:
  std::shared_ptr<Map> map_;
  std::shared_ptr<const Index> index_;
};

}  // namespace reprise

#pragma once

#include <optional>

#include "sim/bots/navigation/atlas.hpp"

namespace reprise::bots {

// A place to stand.
struct Spot {
  Vec3 point = Vec3::Zero();  // Of the root, over the cell.
  Column column = {};
  const Cell* cell = nullptr;
};

// How far a straight walk gets.
struct Stroll {
  Spot end;
  bool arrived = false;
};

// One run's way into an atlas. It remembers tiles, so that it seldom takes the atlas's lock.
class Navigator {
 public:
  Navigator(const std::shared_ptr<const World>& world, Grain grain)
      : atlas_(Atlas::of(world)), grain_(grain) {}

  const World& world() const { return atlas_->world(); }

  std::span<const Cell> cells_in(Column column) {
    const int x = column[0] >> tile_shift;
    const int z = column[1] >> tile_shift;
    const Tile*& tile = recent_[(x & (recent_size - 1)) * recent_size + (z & (recent_size - 1))];
    if (tile == nullptr || !tile->holds(column)) tile = &atlas_->tile_at(column, grain_);
    return tile->cells_in(column);
  }

  std::span<const Link> links(const Area& area);

  // Where a root stands, or the nearest such place round it or under it.
  std::optional<Spot> locate(const Vec3& root);

  // Walks toward a point, of which the height does not count, until a wall, an edge or lava.
  Stroll stroll(const Spot& from, const Vec3& to);

  bool can_walk(const Spot& from, const Vec3& to) {
    const Stroll walk = stroll(from, to);
    return walk.arrived && std::abs(walk.end.point.y() - to.y()) <= 2 * highest_step;
  }

 private:
  static constexpr int recent_size = 16;

  std::shared_ptr<Atlas> atlas_;
  Grain grain_;
  std::array<const Tile*, static_cast<std::size_t>(recent_size) * recent_size> recent_ = {};
};

}  // namespace reprise::bots

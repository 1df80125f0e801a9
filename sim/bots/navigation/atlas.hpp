#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>

#include "sim/bots/navigation/tile.hpp"

namespace reprise::bots {

// The tiles of one world, which all runs and threads share. A tile is surveyed when a bot first
// looks at it, and depends on the world alone, so the order of asking changes no result.
class Atlas {
 public:
  // The same atlas for as long as the world lives.
  static std::shared_ptr<Atlas> of(const std::shared_ptr<const World>& world);

  explicit Atlas(const World& world) : world_(world) {}

  const World& world() const { return world_; }
  const Tile& tile_at(Column column, Grain grain);

 private:
  const World& world_;
  std::mutex mutex_;
  std::array<std::map<Column, Tile>, Grain::count> tiles_;
  std::atomic<std::uint32_t> areas_ = 0;
};

}  // namespace reprise::bots

#include "sim/bots/navigation/atlas.hpp"

namespace reprise::bots {

std::shared_ptr<Atlas> Atlas::of(const std::shared_ptr<const World>& world) {
  static std::mutex mutex;
  static std::map<std::weak_ptr<const World>, std::shared_ptr<Atlas>, std::owner_less<>> atlases;
  const std::scoped_lock lock(mutex);
  std::erase_if(atlases, [](const auto& entry) { return entry.first.expired(); });
  std::shared_ptr<Atlas>& atlas = atlases[world];
  if (!atlas) atlas = std::make_shared<Atlas>(*world);
  return atlas;
}

const Tile& Atlas::tile_at(Column column, Grain grain) {
  const Column origin = Tile::origin_of(column);
  std::unique_lock lock(mutex_);
  Tile& tile = tiles_[grain.number][origin];
  lock.unlock();
  tile.surveyed.run([&] {
    tile.origin = origin;
    tile.grain = grain;
    if (grain.number == 0) {
      find_cells(world_, tile);
    } else {
      const Tile& original = tile_at(column, {});
      tile.starts = original.starts;
      tile.cells = original.cells;
    }
    find_areas(tile);
    for (Area& area : tile.areas) area.serial = areas_++;
  });
  return tile;
}

}  // namespace reprise::bots

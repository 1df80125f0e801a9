#include <algorithm>
#include <optional>

#include "sim/bots/navigation/tile.hpp"

namespace reprise::bots {
namespace {

constexpr int most_rays = 48;            // down one column
constexpr std::size_t most_floors = 24;  // in one column
constexpr double steepest_floor = 0.45;  // the normal's height: 63 degrees
constexpr double lava_margin = 1.25;     // studs; the root may stray to the cell's edge
constexpr int apron_size = tile_size + 2;

// Looks at a tile and at the columns round it, which decide whether its outer sides are open.
class Surveyor {
 public:
  Surveyor(const World& world, Tile& tile) : world_(world), tile_(tile), extent_(world.bounds()) {}

  void find_cells() {
    const bool lethal = holds(extent_.low.y() - 1, extent_.high.y() + 1, Filter::lethal);
    const std::optional<double> plain = lethal ? std::nullopt : plain_floor();
    for (int x = -1; x <= tile_size; ++x) {
      for (int z = -1; z <= tile_size; ++z) {
        if (plain) floors_.push_back({.height = static_cast<float>(*plain + root_above_feet)});
        if (!plain) sound(column(x, z), lethal);
        ends_.push_back(floors_.size());
      }
    }
    for (int x = 0; x < tile_size; ++x) {
      for (int z = 0; z < tile_size; ++z) {
        for (Cell cell : floors_in(column(x, z))) {
          cell.open = open_sides(column(x, z), cell, plain.has_value());
          tile_.cells.push_back(cell);
        }
        tile_.starts[x * tile_size + z + 1] = static_cast<std::uint16_t>(tile_.cells.size());
      }
    }
  }

 private:
  Column column(int x, int z) const { return {tile_.origin[0] + x, tile_.origin[1] + z}; }

  std::span<const Cell> floors_in(Column at) const {
    const int index = (at[0] - tile_.origin[0] + 1) * apron_size + at[1] - tile_.origin[1] + 1;
    return {floors_.data() + ends_[index], floors_.data() + ends_[index + 1]};
  }

  PartId part_between(double low, double high, Filter filter) const {
    const Vec3 first = point_in(column(-2, -2), low);
    const Vec3 last = point_in(column(tile_size + 1, tile_size + 1), high);
    return world_.overlap_box((first + last) / 2, (last - first) / 2, filter);
  }

  bool holds(double low, double high, Filter filter) const {
    return part_between(low, high, filter) != PartId::none;
  }

  // The top of one level block, if that is all there is. It saves the rays on a wide base plate.
  std::optional<double> plain_floor() const {
    constexpr double gap = 0.001;
    const double bottom = extent_.low.y() - 1;
    const double top = extent_.high.y() + 1;
    const PartId id = part_between(bottom, top, Filter::collidable);
    if (id == PartId::none) return {};
    if (world_.part(id).shape != Shape::block || world_.part(id).rotation(1, 1) != 1) return {};
    const Bounds block = world_.bounds(id);
    if (holds(block.high.y() + gap, top, Filter::collidable)) return {};
    if (holds(bottom, block.low.y() - gap, Filter::collidable)) return {};
    for (const int x : {-1, tile_size}) {
      for (const int z : {-1, tile_size}) {
        const Vec3 above = point_in(column(x, z), block.high.y() + 1);
        const auto hit = world_.raycast(above, upward(-2), Filter::collidable);
        if (!hit || hit->part != id) return {};
      }
    }
    return block.high.y();
  }

  void sound(Column at, bool lethal) {
    constexpr double under_the_surface = 0.01;
    const double bottom = extent_.low.y() - 1;
    const std::size_t first = floors_.size();
    double height = extent_.high.y() + 1;
    double ceiling = height + 2 * body_half_size().y();
    for (int ray = 0; ray < most_rays && height > bottom; ++ray) {
      const double length = std::min(height - bottom, longest_ray);
      const auto hit = world_.raycast(point_in(at, height), upward(-length), Filter::collidable);
      height = hit ? hit->position.y() - under_the_surface : height - longest_ray;
      if (!hit) continue;
      const bool has_headroom = ceiling - height >= 2 * body_half_size().y();
      ceiling = height;
      if (!has_headroom || hit->normal.y() < steepest_floor) continue;
      const std::optional<Vec3> root = rest_on(hit->position);
      if (!root || (lethal && is_near_lava(*root))) continue;
      floors_.push_back({.height = static_cast<float>(root->y())});
      if (floors_.size() - first == most_floors) return;
    }
  }

  // On stairs and slopes a body rests higher than the ground under its middle.
  std::optional<Vec3> rest_on(const Vec3& ground) const {
    for (const double lift : {highest_step, highest_step / 2, 0.01}) {
      const Vec3 root = ground + upward(root_above_feet + lift);
      const auto hit =
          world_.sweep_box(body_centre(root), cell_half_size(), upward(-lift), Filter::collidable);
      if (!hit || hit->distance > 0) return root - upward(hit ? hit->distance : lift);
    }
    return {};
  }

  bool is_near_lava(const Vec3& root) const {
    const Vec3 reach = body_half_size() + Vec3(lava_margin, 0.5, lava_margin);
    return world_.overlap_box(body_centre(root), reach, Filter::lethal) != PartId::none;
  }

  // The ray finds a mesh's wall that has no thickness and lies just between two cells.
  std::uint8_t open_sides(Column at, const Cell& cell, bool plain) const {
    std::uint8_t open = 0;
    for (int side = 0; side < sides; ++side) {
      const Cell* next = within_a_step(floors_in(beside(at, side)), cell.height);
      if (next == nullptr) continue;
      const Vec3 from = point_in(at, cell.height);
      const Vec3 way = point_in(beside(at, side), next->height) - from;
      if (plain || !world_.raycast(from, way, Filter::collidable)) open |= 1 << side;
    }
    return open;
  }

  const World& world_;
  Tile& tile_;
  Bounds extent_;
  std::vector<Cell> floors_;
  std::vector<std::size_t> ends_ = {0};  // Of each column's floors.
};

}  // namespace

void find_cells(const World& world, Tile& tile) { Surveyor(world, tile).find_cells(); }

}  // namespace reprise::bots

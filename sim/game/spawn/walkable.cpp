// Rays on a lattice find every floor with room to stand. Neighbours that a character can walk
// between are joined, and the best of the joined regions is the area.
#include "sim/game/spawn/walkable.hpp"

#include <algorithm>
#include <numeric>

#include "sim/game/spawn/footing.hpp"

namespace reprise {
namespace {

constexpr double most_columns = 8192;
constexpr double finest_spacing = 2;  // studs: a body's width
constexpr int most_rays_per_column = 32;
constexpr std::size_t most_spots = 1024;
constexpr double eye_level = 4;  // studs over the feet

using Column = std::array<int, 2>;

struct Floor {
  Column column;
  Vec3 feet;
  PartId part;
  int neighbours = 0;
};

class Survey {
 public:
  Survey(const World& world, std::span<const PartId> parts)
      : world_(world), wanted_(world.map().parts.size()) {
    double area = 0;
    for (const PartId id : parts) {
      if (!world.part(id).can_collide || world.part(id).kills) continue;
      const Bounds bounds = world.bounds(id);
      const Vec3 size = (bounds.high - bounds.low).cwiseMax(finest_spacing);
      area += size.x() * size.z();
      extent_.extend(bounds.low).extend(bounds.high);
      wanted_[static_cast<std::size_t>(id)] = true;
    }
    if (extent_.isEmpty()) return;
    const Vec3 size = extent_.sizes().cwiseMax(finest_spacing);
    const bool dense = size.x() * size.z() <= area;
    spacing_ = std::max(finest_spacing,
                        std::ceil(std::sqrt((dense ? size.x() * size.z() : area) / most_columns)));
    for (const Column& column : columns_over(parts, dense)) sound(column);
    join_neighbours();
  }

  std::optional<Base> main_area() {
    if (floors_.empty()) return {};
    std::vector<double> scores(floors_.size());
    for (std::size_t floor = 0; floor < floors_.size(); ++floor) {
      scores[region_of(floor)] += world_.part(floors_[floor].part).transparency < 1 ? 1 : 0.01;
    }
    return base_of(std::ranges::max_element(scores) - scores.begin());
  }

 private:
  // Half a step off the origin, where floors tend to have their seams.
  Vec3 point_at(const Column& column, double height) const {
    return {(column[0] + 0.5) * spacing_, height, (column[1] + 0.5) * spacing_};
  }

  std::vector<Column> columns_over(std::span<const PartId> parts, bool dense) const {
    std::vector<Column> columns;
    const auto first = [&](double low) {
      return static_cast<int>(std::ceil(low / spacing_ - 0.5));
    };
    const auto cover = [&](const Bounds& box) {
      for (int x = first(box.low.x()); x < first(box.high.x()); ++x) {
        for (int z = first(box.low.z()); z < first(box.high.z()); ++z) columns.push_back({x, z});
      }
    };
    if (dense) cover({extent_.min(), extent_.max()});
    for (const PartId id : parts) {
      if (!dense && wanted_[static_cast<std::size_t>(id)]) cover(world_.bounds(id));
    }
    std::ranges::sort(columns);
    columns.erase(std::unique(columns.begin(), columns.end()), columns.end());
    return columns;
  }

  void sound(const Column& column) {
    constexpr double longest_ray = 15'000;
    constexpr double under_the_surface = 0.01;
    const double bottom = extent_.min().y() - 1;
    double height = extent_.max().y() + 1;
    for (int ray = 0; ray < most_rays_per_column && height > bottom; ++ray) {
      const double length = std::min(height - bottom, longest_ray);
      const auto hit =
          world_.raycast(point_at(column, height), upward(-length), Filter::collidable);
      height = hit ? hit->position.y() - under_the_surface : height - longest_ray;
      if (hit && wanted_[static_cast<std::size_t>(hit->part)] && stand_on(world_, *hit).safe) {
        floors_.push_back({column, hit->position, hit->part});
      }
    }
  }

  bool can_walk(const Vec3& from, const Vec3& to) const {
    return std::abs(to.y() - from.y()) <= spacing_ + eye_level &&
           !world_.raycast(from + upward(eye_level), to - from, Filter::collidable);
  }

  void join_neighbours() {
    parents_.resize(floors_.size());
    std::iota(parents_.begin(), parents_.end(), 0);
    for (std::size_t floor = 0; floor < floors_.size(); ++floor) {
      for (const int axis : {0, 1}) {
        Column next = floors_[floor].column;
        ++next[axis];
        auto other = std::ranges::lower_bound(floors_, next, {}, &Floor::column);
        for (; other != floors_.end() && other->column == next; ++other) {
          if (!can_walk(floors_[floor].feet, other->feet)) continue;
          ++floors_[floor].neighbours;
          ++other->neighbours;
          const std::size_t region = region_of(floor);
          parents_[region_of(other - floors_.begin())] = region;
        }
      }
    }
  }

  std::size_t region_of(std::size_t floor) {
    while (parents_[floor] != floor) floor = parents_[floor] = parents_[parents_[floor]];
    return floor;
  }

  Base base_of(std::size_t region) {
    std::vector<Floor> floors;
    Eigen::AlignedBox3d box;
    for (std::size_t floor = 0; floor < floors_.size(); ++floor) {
      if (region_of(floor) != region) continue;
      floors.push_back(floors_[floor]);
      box.extend(floors_[floor].feet);
    }
    // The article's ray ends at the base's centre, which must therefore lie under all the ground.
    Base base = {.centre = Vec3(box.center().x(), box.min().y() - 1, box.center().z()),
                 .size = Vec3(box.sizes().x() + spacing_, 2, box.sizes().z() + spacing_)};
    const auto at_an_edge = [](const Floor& floor) { return floor.neighbours < 4; };
    const auto edges = static_cast<std::size_t>(std::ranges::count_if(floors, at_an_edge));
    if (edges < floors.size() / 2) std::erase_if(floors, at_an_edge);
    for (int stride = 1; base.spots.empty() || base.spots.size() > most_spots; ++stride) {
      base.spots.clear();
      for (const Floor& floor : floors) {
        const Column& origin = floors.front().column;
        if ((floor.column[0] - origin[0]) % stride != 0) continue;
        if ((floor.column[1] - origin[1]) % stride == 0) base.spots.push_back(floor.feet);
      }
    }
    return base;
  }

  const World& world_;
  std::vector<bool> wanted_;  // By part.
  Eigen::AlignedBox3d extent_;
  double spacing_ = finest_spacing;
  std::vector<Floor> floors_;         // By column, then from the top down.
  std::vector<std::size_t> parents_;  // A disjoint-set forest over them.
};

}  // namespace

std::optional<Base> find_walkable_area(const World& world, std::span<const PartId> parts) {
  return Survey(world, parts).main_area();
}

}  // namespace reprise

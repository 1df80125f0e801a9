#include "sim/game/spawn/survey.hpp"

#include <algorithm>

#include "sim/game/spawn/footing.hpp"

namespace reprise {
namespace {

constexpr double most_columns = 8192;
constexpr double finest_spacing = 2;  // studs: a body's width
constexpr int most_rays_per_column = 32;

class Surveyor {
 public:
  Surveyor(const World& world, std::span<const PartId> parts, const Eigen::AlignedBox3d& window)
      : world_(world), wanted_(world.map().parts.size()) {
    for (const PartId id : parts) {
      const Bounds bounds = world.bounds(id);
      const auto box = window.intersection({bounds.low, bounds.high});
      if (!world.part(id).can_collide || world.part(id).kills || box.isEmpty()) continue;
      wanted_[static_cast<std::size_t>(id)] = true;
      boxes_.push_back(box);
      extent_.extend(box);
    }
  }

  Survey survey() {
    if (boxes_.empty()) return {};
    double area = 0;
    for (const auto& box : boxes_) area += footprint_of(box);
    if (area >= footprint_of(extent_)) {
      area = footprint_of(extent_);
      boxes_ = {extent_};
    }
    survey_.spacing = std::max(finest_spacing, std::ceil(std::sqrt(area / most_columns)));
    for (const Survey::Column& column : columns()) sound(column);
    join_neighbours();
    return std::move(survey_);
  }

 private:
  static double footprint_of(const Eigen::AlignedBox3d& box) {
    return std::max(box.sizes().x(), finest_spacing) * std::max(box.sizes().z(), finest_spacing);
  }

  std::vector<Survey::Column> columns() const {
    std::vector<Survey::Column> columns;
    const auto from = [&](double coordinate) { return survey_.column_from(coordinate); };
    for (const auto& box : boxes_) {
      for (int x = from(box.min().x()); x < from(box.max().x()); ++x) {
        for (int z = from(box.min().z()); z < from(box.max().z()); ++z) columns.push_back({x, z});
      }
    }
    std::ranges::sort(columns);
    columns.erase(std::unique(columns.begin(), columns.end()), columns.end());
    return columns;
  }

  // Columns stand half a step off the origin, where floors tend to have their seams.
  void sound(const Survey::Column& column) {
    constexpr double longest_sounding = 15'000;
    constexpr double under_the_surface = 0.01;
    const double bottom = extent_.min().y() - 1;
    Vec3 from((column[0] + 0.5) * survey_.spacing, extent_.max().y() + 1,
              (column[1] + 0.5) * survey_.spacing);
    for (int ray = 0; ray < most_rays_per_column && from.y() > bottom; ++ray) {
      const double length = std::min(from.y() - bottom, longest_sounding);
      const auto hit = world_.raycast(from, upward(-length), Filter::collidable);
      from.y() = hit ? hit->position.y() - under_the_surface : from.y() - longest_sounding;
      if (hit && wanted_[static_cast<std::size_t>(hit->part)] && stand_on(world_, *hit).safe()) {
        survey_.floors.push_back({column, hit->position, hit->part, survey_.floors.size()});
      }
    }
  }

  void join_neighbours() {
    std::vector<Survey::Floor>& floors = survey_.floors;
    for (std::size_t floor = 0; floor < floors.size(); ++floor) {
      for (const int axis : {0, 1}) {
        Survey::Column next = floors[floor].column;
        ++next[axis];
        for (const Survey::Floor& beside : survey_.floors_in(next)) {
          if (!can_walk_between(world_, floors[floor].feet, beside.feet)) continue;
          const std::size_t other = &beside - floors.data();
          const std::size_t region = region_of(floor);
          floors[region_of(other)].region = region;
          ++floors[floor].neighbours;
          ++floors[other].neighbours;
        }
      }
    }
    for (std::size_t floor = 0; floor < floors.size(); ++floor) {
      floors[floor].region = region_of(floor);
    }
  }

  // While joining, the regions are a disjoint-set forest.
  std::size_t region_of(std::size_t floor) {
    std::vector<Survey::Floor>& floors = survey_.floors;
    while (floors[floor].region != floor) {
      floor = floors[floor].region = floors[floors[floor].region].region;
    }
    return floor;
  }

  const World& world_;
  std::vector<bool> wanted_;  // By part.
  std::vector<Eigen::AlignedBox3d> boxes_;
  Eigen::AlignedBox3d extent_;
  Survey survey_;
};

}  // namespace

std::span<const Survey::Floor> Survey::floors_in(const Column& column) const {
  return {std::ranges::lower_bound(floors, column, {}, &Floor::column),
          std::ranges::upper_bound(floors, column, {}, &Floor::column)};
}

Survey survey_floors(const World& world, std::span<const PartId> parts,
                     const Eigen::AlignedBox3d& window) {
  return Surveyor(world, parts, window).survey();
}

bool can_walk_between(const World& world, const Vec3& feet, const Vec3& other_feet) {
  const Vec3 way = other_feet - feet;
  return std::abs(way.y()) <= horizontal(way).norm() + eye_over_feet &&
         !world.raycast(feet + upward(eye_over_feet), way, Filter::collidable);
}

}  // namespace reprise

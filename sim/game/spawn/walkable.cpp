#include "sim/game/spawn/walkable.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "sim/game/spawn/survey.hpp"

namespace reprise {
namespace {

using Floor = Survey::Floor;

constexpr double widest_area = 512;  // studs; farther apart, players would hardly meet in a round
constexpr std::size_t most_spots = 1024;
constexpr double unlikely = 0.01;  // The weight of a floor that was hardly meant to be walked on.

// Rays hit both sides of a mesh, so the underside of a closed level looks like a floor from within.
std::vector<bool> floors_on_back_faces(const World& world, const Survey& survey) {
  std::vector<bool> on_back(survey.floors.size());
  long budget = 20'000'000;  // Columns to visit. Only huge triangles in great numbers use it up.
  const auto mark_floors_on = [&](const Part& part, const std::array<Vec3, 3>& corners) {
    const Vec3 normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalized();
    if (normal.y() >= 0) return;
    const Vec3 low = corners[0].cwiseMin(corners[1]).cwiseMin(corners[2]);
    const Vec3 high = corners[0].cwiseMax(corners[1]).cwiseMax(corners[2]);
    for (int x = survey.column_from(low.x()); x < survey.column_from(high.x()) && --budget > 0;
         ++x) {
      auto floor = std::ranges::lower_bound(
          survey.floors, Survey::Column{x, survey.column_from(low.z())}, {}, &Floor::column);
      for (; floor != survey.floors.end() && floor->column[0] == x && floor->feet.z() <= high.z();
           ++floor, --budget) {
        if (&world.part(floor->part) == &part &&
            std::abs(normal.dot(floor->feet - corners[0])) < 1e-6) {
          on_back[floor - survey.floors.begin()] = true;
        }
      }
    }
  };
  for (const Part& part : world.map().parts) {
    if (part.shape != Shape::mesh) continue;
    const Model& model = world.map().models[part.model];
    const Mat3 to_world = part.rotation * part.size.cwiseQuotient(model.size).asDiagonal();
    for (const Mesh& piece : model.pieces) {
      const auto at = [&](std::uint32_t i) -> Vec3 {
        return part.position + Vec3(to_world * piece.vertices[i]);
      };
      for (const auto& [a, b, c] : piece.triangles) mark_floors_on(part, {at(a), at(b), at(c)});
    }
  }
  return on_back;
}

// The parts that one stands on, or sees by looking around, in each region: sorted, and each once.
std::vector<std::pair<std::size_t, PartId>> parts_by_region(const World& world,
                                                            const Survey& survey) {
  std::vector<std::pair<std::size_t, PartId>> seen;
  const std::array<Vec3, 4> ways = {{{1, 0, 0}, {0, 0, 1}, {-1, 0, 0}, {0, 0, -1}}};
  for (const Floor& floor : survey.floors) {
    seen.emplace_back(floor.region, floor.part);
    for (const Vec3& way : ways) {
      const auto hit =
          world.raycast(floor.feet + upward(1), way * (4 * survey.spacing), Filter::queryable);
      if (hit) seen.emplace_back(floor.region, hit->part);
    }
  }
  std::ranges::sort(seen);
  seen.erase(std::unique(seen.begin(), seen.end()), seen.end());
  return seen;
}

// The place to play is large and has much on it. Roofs and kill floors are large but bare.
std::vector<Floor> main_region(const World& world, const Survey& survey) {
  if (survey.floors.empty()) return {};
  const std::vector<bool> on_back = floors_on_back_faces(world, survey);
  std::vector<double> areas(survey.floors.size());
  for (std::size_t index = 0; index < survey.floors.size(); ++index) {
    const Floor& floor = survey.floors[index];
    const bool meant = world.part(floor.part).transparency < 1 && !on_back[index];
    areas[floor.region] += survey.spacing * survey.spacing * (meant ? 1 : unlikely);
  }
  std::vector<double> scores(areas.size());
  for (const auto& [region, part] : parts_by_region(world, survey)) {
    scores[region] += std::min(areas[region], widest_area * widest_area);
  }
  const std::size_t best = std::ranges::max_element(scores) - scores.begin();
  std::vector<Floor> floors = survey.floors;
  std::erase_if(floors, [&](const Floor& floor) { return floor.region != best; });
  return floors;
}

Eigen::AlignedBox3d box_around(const std::vector<Floor>& floors) {
  Eigen::AlignedBox3d box;
  for (const Floor& floor : floors) box.extend(floor.feet);
  return box;
}

// A pier or a ledge behind a narrow passage would stretch the base, and draw the ring out to it. So
// each end is cut at its innermost narrow row, where that costs little of the floor.
void cut_off_annexes(std::vector<Floor>& floors) {
  constexpr std::size_t narrow = 4;   // As one in so many of the median row's floors,
  constexpr std::size_t little = 10;  // and of all floors.
  for (const int axis : {0, 1}) {
    for (const int way : {1, -1}) {
      const auto row_of = [&](const Floor& floor) { return way * floor.column[axis]; };
      std::map<int, std::size_t> rows;
      for (const Floor& floor : floors) ++rows[row_of(floor)];
      std::vector<std::size_t> widths;
      widths.reserve(rows.size());
      for (const auto& [row, width] : rows) widths.push_back(width);
      std::ranges::sort(widths);
      int first_kept = rows.begin()->first;
      std::size_t passed = 0;
      for (const auto& [row, width] : rows) {
        passed += width;
        if (passed * little > floors.size()) break;
        if (width * narrow < widths[widths.size() / 2]) first_kept = row + 1;
      }
      std::erase_if(floors, [&](const Floor& floor) { return row_of(floor) < first_kept; });
    }
  }
}

// An even choice, and away from edges where the area has an inside.
std::vector<Vec3> spots_among(std::vector<Floor> floors) {
  const auto at_an_edge = [](const Floor& floor) { return floor.neighbours < 4; };
  const auto edges = static_cast<std::size_t>(std::ranges::count_if(floors, at_an_edge));
  if (edges < floors.size() / 2) std::erase_if(floors, at_an_edge);
  std::vector<Vec3> spots;
  for (int stride = 1; spots.empty() || spots.size() > most_spots; ++stride) {
    spots.clear();
    for (const Floor& floor : floors) {
      const Survey::Column& origin = floors.front().column;
      if ((floor.column[0] - origin[0]) % stride != 0) continue;
      if ((floor.column[1] - origin[1]) % stride == 0) spots.push_back(floor.feet);
    }
  }
  return spots;
}

// The widest window allowed, as near as the region lets it be to where most parts are.
Eigen::AlignedBox3d window_on(const World& world, const std::vector<Floor>& floors) {
  const Vec3 middle = middle_of_parts(world.map());
  const auto away = [&](const Floor& floor) { return horizontal(floor.feet - middle).norm(); };
  const Eigen::AlignedBox3d region = box_around(floors);
  const Vec3 half = region.sizes().cwiseMin(widest_area) / 2;
  const Vec3 centre = std::ranges::min_element(floors, {}, away)
                          ->feet.cwiseMax(region.min() + half)
                          .cwiseMin(region.max() - half);
  const Vec3 reach(widest_area / 2, std::numeric_limits<double>::max(), widest_area / 2);
  return {centre - reach, centre + reach};
}

}  // namespace

bool is_beside_spot(const World& world, const Base& area, const Vec3& spot, const Vec3& feet) {
  const double area_per_spot =
      area.size.x() * area.size.z() / static_cast<double>(area.spots.size());
  return horizontal(spot - feet).squaredNorm() <= area_per_spot &&
         can_walk_between(world, spot, feet);
}

Vec3 middle_of_parts(const Map& map) {
  Vec3 middle = Vec3::Zero();
  std::vector<double> values(map.parts.size());
  for (int axis = 0; axis < 3 && !values.empty(); ++axis) {
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = map.parts[i].position[axis];
    std::ranges::nth_element(values, values.begin() + std::ssize(values) / 2);
    middle[axis] = values[values.size() / 2];
  }
  return middle;
}

std::optional<Base> find_walkable_area(const World& world, std::span<const PartId> parts) {
  Survey survey = survey_floors(world, parts, {world.bounds().low, world.bounds().high});
  std::vector<Floor> floors = main_region(world, survey);
  if (floors.empty()) return {};
  if (horizontal(box_around(floors).sizes()).maxCoeff() > widest_area) {
    Survey closer = survey_floors(world, parts, window_on(world, floors));
    if (!closer.floors.empty()) {
      survey = std::move(closer);
      floors = main_region(world, survey);
    }
  }
  cut_off_annexes(floors);
  // The article's ray ends at the base's centre, which must therefore lie under all the ground.
  const Eigen::AlignedBox3d box = box_around(floors);
  return Base{.centre = Vec3(box.center().x(), box.min().y() - 1, box.center().z()),
              .size = Vec3(box.sizes().x() + survey.spacing, 2, box.sizes().z() + survey.spacing),
              .spots = spots_among(std::move(floors))};
}

}  // namespace reprise

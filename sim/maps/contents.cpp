#include "sim/maps/contents.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "sim/core/limits.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

// A model's vertices may reach beyond its part's size.
std::vector<Vec3> reaches_of_models(const Map& map) {
  std::vector<Vec3> reaches;
  for (const Model& model : map.models) {
    Vec3 reach = Vec3::Zero();
    for (const Mesh& piece : model.pieces) {
      for (const Vec3& vertex : piece.vertices) reach = reach.cwiseMax(vertex.cwiseAbs());
    }
    reaches.emplace_back(reach.cwiseQuotient(model.size));
  }
  return reaches;
}

}  // namespace

void check_part_count(std::size_t parts, const Place& place) {
  if (parts <= limits::parts) return;
  fail(place, fmt::format("the map has {} parts, over the limit of {}; pick some with `root`",
                          parts, limits::parts));
}

void check_triangle_count(std::size_t triangles, const Place& place) {
  constexpr std::size_t most_triangles = 5'000'000;
  if (triangles <= most_triangles) return;
  fail(place, fmt::format("the map is over the limit of {} triangles; simplify it, or save only a "
                          "part of it",
                          most_triangles));
}

void check_map_limits(const Map& map, const Place& place) {
  check_part_count(map.parts.size(), place);
  const std::vector<Vec3> reaches = reaches_of_models(map);
  for (const Part& part : map.parts) {
    const Vec3 reach =
        part.size.cwiseProduct(part.model < 0 ? Vec3::Constant(0.5) : reaches[part.model]);
    if (part.position.cwiseAbs().cwiseMax(reach).maxCoeff() <= limits::coordinate) continue;
    fail(place, fmt::format("the part {} reaches beyond the limit of {} studs from the origin; "
                            "move it, or leave it out with `exclude`",
                            in_quotes(part.path), short_text(limits::coordinate)));
  }
}

void PathBudget::spend(std::string_view path, const Place& place) {
  constexpr std::size_t most_path_bytes = 256 * megabyte;
  spent_ += path.size();
  if (spent_ <= most_path_bytes) return;
  fail(place, fmt::format("the parts' paths are over the limit of {} MB in all; shorten or ungroup "
                          "their folders",
                          most_path_bytes / megabyte));
}

std::optional<Mat3> as_rotation(const Mat3& matrix) {
  const Vec3 x = matrix.col(0).normalized();
  const Vec3 z = x.cross(matrix.col(1)).normalized();
  Mat3 rotation;
  rotation << x, z.cross(x), z;
  if (!matrix.allFinite() || !rotation.allFinite()) return {};
  const double error = (rotation - matrix).cwiseAbs().maxCoeff();
  if (error > 0.05 || z.squaredNorm() < 0.5) return {};
  return (error < 1e-12 ? matrix : rotation) + Mat3::Zero();  // Adding zero turns -0 into 0.
}

std::uint32_t packed_color(const Vec3& channels) {
  std::uint32_t color = 0;
  for (const double channel : channels) {
    const double share = channel > 0 ? std::min(channel, 1.0) : 0;
    color = color << 8 | static_cast<std::uint32_t>(std::floor(share * 255 + 0.5));
  }
  return color;
}

Map select_parts(const Map& map, std::span<const PartId> chosen) {
  Map selection = {.name = map.name, .pickups = map.pickups};
  std::vector<std::int32_t> renumbered(map.models.size(), -1);
  selection.parts.reserve(chosen.size());
  for (const PartId id : chosen) {
    Part& part = selection.parts.emplace_back(map.parts[static_cast<std::size_t>(id)]);
    if (part.shape == Shape::terrain) selection.terrain = map.terrain;
    if (part.model < 0) continue;
    if (renumbered[part.model] < 0) {
      renumbered[part.model] = static_cast<std::int32_t>(selection.models.size());
      selection.models.push_back(map.models[part.model]);
    }
    part.model = renumbered[part.model];
  }
  return selection;
}

std::vector<PartId> all_parts(const Map& map) {
  std::vector<PartId> ids(map.parts.size());
  for (std::size_t index = 0; index < ids.size(); ++index) ids[index] = static_cast<PartId>(index);
  return ids;
}

}  // namespace reprise

#include "sim/maps/contents.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "sim/core/limits.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"
#include "sim/world/solid.hpp"

namespace reprise {
namespace {

// What each part that uses a model amounts to.
struct ModelLoad {
  Vec3 reach = Vec3::Zero();  // In its part's sizes: vertices may lie beyond the part's box.
  std::size_t solids_as_mesh = 0;
  std::size_t solids_as_hulls = 0;

  explicit ModelLoad(const Model& model) {
    for (const Mesh& piece : model.pieces) {
      for (const Vec3& vertex : piece.vertices) reach = reach.cwiseMax(vertex.cwiseAbs());
      solids_as_mesh += piece.triangles.size();
      solids_as_hulls += piece.triangles.size() > most_hull_triangles ? piece.triangles.size() : 1;
    }
    reach = reach.cwiseQuotient(model.size);
  }
};

}  // namespace

void check_triangle_count(std::size_t triangles, const Place& place) {
  constexpr std::size_t most_triangles = 5'000'000;
  if (triangles <= most_triangles) return;
  fail(place, fmt::format(
                  "the map is over the limit of {} triangles or hulls; simplify it, or save only a "
                  "part of it",
                  most_triangles));
}

void check_map_limits(const Map& map, const Place& place) {
  if (map.parts.size() > limits::parts) {
    fail(place, fmt::format("the map has {} parts, over the limit of {}; pick some with `root`",
                            map.parts.size(), limits::parts));
  }
  const std::vector<ModelLoad> loads(map.models.begin(), map.models.end());
  std::size_t solids = 0;
  for (const Part& part : map.parts) {
    Vec3 reach = part.size / 2;
    if (part.model >= 0) {
      const ModelLoad& load = loads[part.model];
      reach = reach.cwiseMax(part.size.cwiseProduct(load.reach));
      solids += part.shape == Shape::mesh ? load.solids_as_mesh : load.solids_as_hulls;
      check_triangle_count(solids, place);
    }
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

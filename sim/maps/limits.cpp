#include "sim/maps/limits.hpp"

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

}  // namespace reprise

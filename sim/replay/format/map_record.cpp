#include <algorithm>

#include "sim/replay/format/records.hpp"
#include "sim/world/solid.hpp"
#include "sim/world/terrain.hpp"

namespace reprise::replay_format {
namespace {

constexpr auto part_record = [](auto& io, auto& part) {
  io(part.path);
  io.by_name(part.shape);
  io(part.size);
  io(part.position);
  io(part.rotation);
  io(part.model);
  io(part.color);
  io(part.transparency);
  io(part.can_collide);
  io(part.can_query);
  io(part.kills);
  io(part.destroyable);
  io(part.spawn_pad);
};

constexpr auto triangle_record = [](auto& io, auto& corners) {
  for (auto& corner : corners) io(corner);
};

constexpr auto piece_record = [](auto& io, auto& piece) {
  io.list(piece.vertices, plain);
  io.list(piece.triangles, triangle_record);
};

constexpr auto model_record = [](auto& io, auto& model) {
  io(model.size);
  io.list(model.pieces, piece_record);
};

constexpr auto pickup_record = [](auto& io, auto& pickup) {
  io.by_name(pickup.kind);
  io(pickup.position);
};

constexpr auto base_record = [](auto& io, auto& base) {
  io.by_number(base.part);
  io(base.centre);
  io(base.size);
  io(base.rotation);
  io.list(base.spots, plain);
};

void map_record(auto& io, auto& map, auto& terrain_grid) {
  io.list(map.parts, part_record);
  io.list(map.models, model_record);
  io.optional(terrain_grid, plain);
  io.list(map.pickups, pickup_record);
  io.optional(map.base, base_record);
}

// Wider than what the loaders accept, and far from where squares and grid cells overflow.
bool is_in_space(const Vec3& point) {
  return point.cwiseAbs().maxCoeff() <= 8 * limits::coordinate;
}

bool is_size(const Vec3& size) { return is_in_space(size) && size.minCoeff() >= 1e-9; }

bool is_rotation(const Mat3& matrix) {
  return matrix.cwiseAbs().maxCoeff() <= 2 &&
         (matrix.transpose() * matrix - Mat3::Identity()).cwiseAbs().maxCoeff() <= 0.01;
}

// What each part that uses a model amounts to.
struct ModelCost {
  double reach = 0;  // From its centre, on any axis, for each stud of the part's size.
  std::uint64_t solids_as_mesh = 0;
  std::uint64_t solids_as_hulls = 0;
};

ModelCost check_model(const Model& model) {
  require(is_size(model.size), "a model has an impossible size");
  ModelCost cost;
  for (const Mesh& piece : model.pieces) {
    for (const Vec3& vertex : piece.vertices) {
      cost.reach = std::max(cost.reach, vertex.cwiseQuotient(model.size).cwiseAbs().maxCoeff());
    }
    for (const auto& corners : piece.triangles) {
      require(std::ranges::max(corners) < piece.vertices.size(), "a triangle lacks a vertex");
    }
    const std::size_t triangles = piece.triangles.size();
    cost.solids_as_mesh += std::max<std::size_t>(triangles, 1);
    cost.solids_as_hulls += triangles > most_hull_triangles ? triangles : 1;
  }
  return cost;
}

void check_parts(const Map& map) {
  // Twice what the loaders accept. Parts share models, so a few bytes could ask for any number.
  constexpr std::uint64_t most_solids = 10'000'000;
  require(map.parts.size() <= limits::parts, "a map has too many parts");
  std::vector<ModelCost> costs;
  costs.reserve(map.models.size());
  for (const Model& model : map.models) costs.push_back(check_model(model));
  std::uint64_t solids = 0;
  for (const Part& part : map.parts) {
    require(is_size(part.size) && is_in_space(part.position) && is_rotation(part.rotation),
            "a part has an impossible size, position or rotation");
    const bool needs_model = part.shape == Shape::hulls || part.shape == Shape::mesh;
    require(part.model >= (needs_model ? 0 : -1) && part.model < std::ssize(map.models),
            "a part lacks its model");
    require(part.shape != Shape::terrain || map.terrain != nullptr, "a part lacks its terrain");
    if (!needs_model) continue;
    const ModelCost& cost = costs[part.model];
    solids += part.shape == Shape::mesh ? cost.solids_as_mesh : cost.solids_as_hulls;
    require(is_in_space(part.size * cost.reach) && solids <= most_solids,
            "its models are too large");
  }
}

void check_map(const Map& map) {
  check_parts(map);
  for (const Pickup& pickup : map.pickups) {
    require(is_in_space(pickup.position), "a pick-up has an impossible position");
  }
  if (!map.base) return;
  const Base& base = *map.base;
  require(base.part >= PartId::none && static_cast<int>(base.part) < std::ssize(map.parts) &&
              is_in_space(base.centre) && is_in_space(base.size) && base.size.minCoeff() >= 0 &&
              is_rotation(base.rotation) && std::ranges::all_of(base.spots, is_in_space),
          "a map has an impossible base");
}

}  // namespace

std::string map_bytes(const Map& map) {
  std::optional<std::string> grid;
  if (map.terrain) grid = map.terrain->grid();
  ByteWriter out;
  map_record(out, map, grid);
  return std::move(out.bytes);
}

Map read_map(std::string_view bytes) {
  ByteReader in(bytes);
  Map map;
  std::optional<std::string> grid;
  map_record(in, map, grid);
  in.finish();
  if (grid) map.terrain = std::make_shared<const Terrain>(std::move(*grid));
  check_map(map);
  return map;
}

}  // namespace reprise::replay_format

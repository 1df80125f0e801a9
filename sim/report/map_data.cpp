#include "sim/report/map_data.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

#include "sim/report/terrain_mesh.hpp"

namespace reprise::report {
namespace {

void append_point(std::vector<float>& numbers, const Vec3& point) {
  for (const double coordinate : point) numbers.push_back(static_cast<float>(coordinate));
}

Json mesh_data(const Mesh& mesh) {
  std::vector<std::uint32_t> corners;
  for (const auto& triangle : mesh.triangles) {
    corners.insert(corners.end(), triangle.begin(), triangle.end());
  }
  return {{"vertices", packed_points(mesh.vertices)}, {"triangles", packed_numbers(corners, 3)}};
}

// As one mesh, scaled to a unit cube, so that a part's size scales it as it does any other shape.
Json model_data(const Model& model) {
  Mesh whole;
  for (const Mesh& piece : model.pieces) {
    const auto first = static_cast<std::uint32_t>(whole.vertices.size());
    for (const Vec3& vertex : piece.vertices) {
      whole.vertices.emplace_back(vertex.cwiseQuotient(model.size));
    }
    for (const auto& [a, b, c] : piece.triangles) {
      whole.triangles.push_back({first + a, first + b, first + c});
    }
  }
  return mesh_data(whole);
}

Json parts_data(const std::vector<Part>& parts) {
  std::vector<float> frames;
  std::vector<std::uint32_t> looks;
  Json paths = Json::array();
  for (const Part& part : parts) {
    append_point(frames, part.position);
    append_point(frames, part.size);
    for (int axis = 0; axis < 3; ++axis) append_point(frames, part.rotation.col(axis));
    looks.insert(looks.end(),
                 {static_cast<std::uint32_t>(part.shape), static_cast<std::uint32_t>(part.model),
                  part.color, static_cast<std::uint32_t>(std::lround(part.transparency * 100)),
                  part.can_collide, part.kills, part.spawn_pad});
    paths.push_back(part.path);
  }
  return {{"shapes", names_of(Shape{})},
          {"frames", packed_numbers(frames, 15)},
          {"looks", packed_numbers(looks, 7)},
          {"paths", packed_json(paths)}};
}

}  // namespace

Json map_data(const Map& map, const Eigen::AlignedBox3d& focus) {
  Json data = {{"name", map.name},
               {"parts", parts_data(map.parts)},
               {"models", Json::array()},
               {"pickups", Json::array()}};
  for (const Model& model : map.models) data["models"].push_back(model_data(model));
  for (const Pickup& pickup : map.pickups) {
    data["pickups"].push_back(
        {{"kind", name_of(pickup.kind)}, {"position", point_data(pickup.position)}});
  }
  if (map.terrain) {
    const TerrainMesh terrain = terrain_mesh(*map.terrain, focus);
    data["terrain"] = mesh_data(terrain.mesh);
    data["terrain"]["colors"] = packed_numbers(terrain.colors);
  }
  return data;
}

Json point_data(const Vec3& point) { return {point.x(), point.y(), point.z()}; }

Json packed_points(const std::vector<Vec3>& points) {
  std::vector<float> numbers;
  for (const Vec3& point : points) append_point(numbers, point);
  return packed_numbers(numbers, 3);
}

}  // namespace reprise::report

#include <unordered_map>

#include "sim/maps/mesh/readers.hpp"
#include "sim/text/words.hpp"

namespace reprise {

void add_mesh_part(const std::string& path, const Mesh& mesh, std::uint32_t color, Map& map) {
  if (mesh.triangles.empty()) return;
  Mesh piece = {.triangles = mesh.triangles};
  std::unordered_map<std::uint32_t, std::uint32_t> renumbered;  // Never iterated.
  Eigen::AlignedBox3d box;
  for (auto& triangle : piece.triangles) {
    for (std::uint32_t& corner : triangle) {
      const auto [entry, is_new] = renumbered.try_emplace(corner, piece.vertices.size());
      if (is_new) box.extend(piece.vertices.emplace_back(mesh.vertices[corner]));
      corner = entry->second;
    }
  }
  const Vec3 centre = without_negative_zero(box.center());
  for (Vec3& vertex : piece.vertices) vertex = without_negative_zero(vertex - centre);
  const Vec3 size = box.sizes().cwiseMax(thinnest_part);
  map.parts.push_back({.path = valid_utf8(path),
                       .shape = Shape::mesh,
                       .size = size,
                       .position = centre,
                       .model = static_cast<std::int32_t>(map.models.size()),
                       .color = color});
  map.models.push_back({.size = size});
  map.models.back().pieces.push_back(std::move(piece));
}

}  // namespace reprise

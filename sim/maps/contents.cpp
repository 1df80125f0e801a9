#include "sim/maps/contents.hpp"

#include <algorithm>

namespace reprise {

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

#include <algorithm>

#include <fmt/format.h>

#include "sim/core/trig.hpp"
#include "sim/maps/base64.hpp"
#include "sim/maps/contents.hpp"
#include "sim/maps/yaml_map.hpp"
#include "sim/text/numbers.hpp"
#include "sim/world/terrain.hpp"

namespace reprise {
namespace {

std::string vector_yaml(const Vec3& v) {
  return fmt::format("[{}, {}, {}]", exact_text(v.x()), exact_text(v.y()), exact_text(v.z()));
}

// In degrees where those give the very same matrix.
std::string turn_yaml(const Mat3& rotation) {
  if (rotation == Mat3::Identity()) return "";
  Vec3 degrees = orientation_of(rotation);
  for (double& angle : degrees) angle = std::floor(angle * 1000 + 0.5) / 1000;
  if (rotation_of(degrees) == rotation) return ", orientation: " + vector_yaml(degrees);
  return fmt::format(", rotation: [{}, {}, {}]", vector_yaml(rotation.row(0)),
                     vector_yaml(rotation.row(1)), vector_yaml(rotation.row(2)));
}

std::string part_yaml(const Part& part) {
  const Part plain;
  std::string text = "name: " + yaml_text(part.path);
  if (part.shape != plain.shape) text += fmt::format(", shape: {}", name_of(part.shape));
  if (part.model >= 0) text += fmt::format(", model: model{}", part.model + 1);
  if (part.shape != Shape::terrain) {
    text += fmt::format(", size: {}, position: {}{}", vector_yaml(part.size),
                        vector_yaml(part.position), turn_yaml(part.rotation));
  }
  if (part.color != plain.color) text += fmt::format(", color: \"#{:06x}\"", part.color);
  if (part.transparency != 0) text += ", transparency: " + exact_text(part.transparency);
  for (const auto& [key, flag] : part_flags) {
    if (part.*flag != plain.*flag) text += fmt::format(", {}: {}", key, part.*flag);
  }
  return fmt::format("  - {{{}}}\n", text);
}

std::string model_yaml(const Model& model) {
  std::string text = fmt::format("    size: {}\n    pieces:\n", vector_yaml(model.size));
  for (const Mesh& piece : model.pieces) {
    text += "      - vertices:\n";
    for (const Vec3& vertex : piece.vertices) text += "          - " + vector_yaml(vertex) + "\n";
    text += "        triangles:\n";
    for (const auto& corners : piece.triangles) {
      text += fmt::format("          - [{}]\n", fmt::join(corners, ", "));
    }
  }
  return text;
}

}  // namespace

std::string map_as_yaml(const Map& map) { return map_as_yaml(map, all_parts(map)); }

std::string map_as_yaml(const Map& map, std::span<const PartId> chosen) {
  const Map selection = select_parts(map, chosen);
  std::string text = map.name.empty() ? "" : fmt::format("name: {}\n", yaml_text(map.name));
  if (map.base && std::ranges::find(chosen, map.base->part) != chosen.end()) {
    const Part& base = map.parts[static_cast<std::size_t>(map.base->part)];
    text += fmt::format("base: {}\n", yaml_text(base.path));
  }
  text += chosen.empty() ? "parts: []\n" : "parts:\n";
  for (const Part& part : selection.parts) text += part_yaml(part);
  if (!map.pickups.empty()) text += "pickups:\n";
  for (const Pickup& pickup : map.pickups) {
    text += fmt::format("  - {{kind: {}, position: {}}}\n", name_of(pickup.kind),
                        vector_yaml(pickup.position));
  }
  if (!selection.models.empty()) text += "models:\n";
  for (std::size_t index = 0; index < selection.models.size(); ++index) {
    text += fmt::format("  model{}:\n{}", index + 1, model_yaml(selection.models[index]));
  }
  if (selection.terrain) text += fmt::format("terrain: {}\n", to_base64(selection.terrain->grid()));
  return text;
}

}  // namespace reprise

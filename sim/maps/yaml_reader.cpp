#include <algorithm>
#include <charconv>
#include <map>

#include <fmt/core.h>

#include "sim/core/limits.hpp"
#include "sim/core/trig.hpp"
#include "sim/maps/base64.hpp"
#include "sim/maps/limits.hpp"
#include "sim/maps/terrain_part.hpp"
#include "sim/maps/yaml_map.hpp"
#include "sim/text/words.hpp"
#include "sim/text/yaml_long_list.hpp"

namespace reprise {
namespace {

constexpr Range any_coordinate = {-limits::coordinate, limits::coordinate};

using ModelNumbers = std::map<std::string, std::int32_t>;  // By folded name.

std::uint32_t read_color(const Node& node) {
  constexpr auto words = names("white", "grey", "gray", "black", "red", "orange", "yellow", "green",
                               "blue", "purple", "pink", "brown");
  constexpr std::array<std::uint32_t, words.size()> colors = {
      0xf2f3f3, 0xa3a2a5, 0xa3a2a5, 0x1b2a35, 0xc4281c, 0xda8541,
      0xf5cd30, 0x4b974b, 0x0d69ac, 0x6b327c, 0xff66cc, 0x7c5c46};
  if (node.is_list() || node.text.contains(',')) {
    const Vec3 channels = node.as_vector({0, 255});
    const double full = channels.maxCoeff() <= 1 ? 1 : 255;  // As Color3.new, or as fromRGB.
    return packed_color(channels / full);
  }
  if (const auto word = find_name(node.text, words)) return colors[*word];
  std::string digits = node.text.substr(node.text.starts_with('#') ? 1 : 0);
  if (digits.size() == 3) {
    digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
  }
  std::uint32_t color = 0;
  const char* end = digits.data() + digits.size();
  if (digits.size() != 6 || std::from_chars(digits.data(), end, color, 16).ptr != end) {
    fail(node.place,
         "color must be like \"#4b974b\" (in quotes, since # starts a comment), [75, 151, 75] or "
         "green");
  }
  return color;
}

Mat3 read_rotation(const Node& node) {
  std::optional<Mat3> rotation;
  if (const auto& rows = node.as_list(); rows.size() == 3) {
    Mat3 matrix;
    for (int row = 0; row < 3; ++row) matrix.row(row) = rows[row].as_vector({-2, 2});
    rotation = as_rotation(matrix);
  }
  if (!rotation) {
    fail(node.place,
         "rotation must be the three rows of a rotation matrix; for degrees, use orientation");
  }
  return *rotation;
}

Mesh read_piece(const Node& node) {
  node.allow_keys(piece_keys, "a model's piece");
  Mesh piece;
  for (const Node& vertex : node.require("vertices").as_list()) {
    piece.vertices.push_back(vertex.as_vector(any_coordinate));
  }
  const Range any_vertex = {0, static_cast<double>(piece.vertices.size()) - 1};
  for (const Node& triangle : node.require("triangles").as_list()) {
    const auto& corners = triangle.as_list();
    if (corners.size() != 3) fail(triangle.place, "a triangle is three vertices, as in [0, 1, 2]");
    auto& indices = piece.triangles.emplace_back();
    for (int i = 0; i < 3; ++i) indices[i] = corners[i].as_whole_number(any_vertex);
  }
  if (piece.triangles.empty()) fail(node.place, "this piece has no triangles; add some");
  return piece;
}

Model read_model(const Node& node) {
  node.allow_keys(model_keys, "a model");
  Model model = {.size = node.require("size").as_vector({1e-6, 2 * limits::coordinate})};
  for (const Node& piece : node.require("pieces").as_list()) {
    model.pieces.push_back(read_piece(piece));
  }
  if (model.pieces.empty()) fail(node.place, "this model has no pieces; add one");
  return model;
}

bool needs_model(Shape shape) { return shape == Shape::hulls || shape == Shape::mesh; }

void read_geometry(const Node& node, Part& part) {
  const bool modelled = needs_model(part.shape);
  if (const Node* name = node.find("model"); name != nullptr && !modelled) {
    fail(name->place, "a part with a model needs the shape hulls or mesh");
  }
  if (const Node* size = node.find("size")) {
    part.size = size->as_vector({modelled ? 1e-6 : 0.001, 2 * limits::coordinate});
    if (part.shape != Shape::mesh) part.size = part.size.cwiseMax(thinnest_part);
  }
  if (const Node* position = node.find("position")) {
    part.position = position->as_vector(any_coordinate);
  }
  const Node* orientation = node.find("orientation");
  if (orientation != nullptr) {
    part.rotation = rotation_of(orientation->as_vector({-3600, 3600})) + Mat3::Zero();
  }
  if (const Node* rotation = node.find("rotation")) {
    if (orientation != nullptr) fail(rotation->key_place, "give orientation or rotation, not both");
    part.rotation = read_rotation(*rotation);
  }
}

Part read_terrain(const Node& part, const Node& whole, Map& map) {
  for (const auto key : names("size", "position", "orientation", "rotation", "model")) {
    if (const Node* given = part.find(key)) {
      fail(given->key_place, fmt::format("terrain has no {}; remove it", key));
    }
  }
  const Node& text = whole.require("terrain");
  std::optional<std::string> grid = from_base64(text.as_text());
  if (!grid) fail(text.place, "terrain must be a place's SmoothGrid in base64");
  const std::optional<Part> terrain = add_terrain(std::move(*grid), text.place, map);
  if (!terrain) fail(text.place, "this terrain is empty; remove it");
  return *terrain;
}

void read_looks_and_flags(const Node& node, Part& part) {
  if (const Node* name = node.find("name")) part.path = name->as_text();
  if (const Node* color = node.find("color")) part.color = read_color(*color);
  if (const Node* clear = node.find("transparency")) part.transparency = clear->as_number({0, 1});
  for (const auto& [key, flag] : part_flags) {
    if (const Node* given = node.find(key)) part.*flag = given->as_flag();
  }
}

Pickup read_pickup(const Node& node) {
  node.allow_keys(pickup_keys, "a pickup");
  const auto kind = node.require("kind").as_choice<PickupKind>();
  return {kind, node.require("position").as_vector(any_coordinate)};
}

const std::vector<Node>& items_under(const Node& node, std::string_view key) {
  static const std::vector<Node> none;
  const Node* list = node.find(key);
  return list != nullptr ? list->as_list() : none;
}

// Takes parts one by one. Models and the terrain may stand later in the file, so what needs them
// waits for `finish`.
class PartReader {
 public:
  explicit PartReader(Map& map) : map_(map) {}

  void add(const Node& node) {
    node.allow_keys(part_keys, "a part");
    const std::size_t index = map_.parts.size();
    Part& part = map_.parts.emplace_back(Part{.path = fmt::format("Part{}", index + 1)});
    if (const Node* shape = node.find("shape")) part.shape = shape->as_choice<Shape>();
    if (part.shape == Shape::terrain) {
      if (terrain_ || map_.terrain)
        fail(node.place, "the map has terrain already; remove this part");
      terrain_.emplace(index, node);
      return;
    }
    if (needs_model(part.shape)) {
      const Node& name = node.require("model");
      paths_.spend(name.as_text(), name.place);
      model_uses_.push_back({index, name.text, name.place, node.find("size") != nullptr});
    }
    read_geometry(node, part);
    read_looks_and_flags(node, part);
    paths_.spend(part.path, node.place);
  }

  // Adds all that stands in `whole`.
  void finish(const Node& whole) {
    for (const Node& part : items_under(whole, "parts")) add(part);
    const ModelNumbers models = read_models(whole);
    for (const ModelUse& use : model_uses_) give_model(use, models);
    if (terrain_) {
      const auto& [index, node] = *terrain_;
      map_.parts[index] = read_terrain(node, whole, map_);
      read_looks_and_flags(node, map_.parts[index]);
    } else if (const Node* terrain = whole.find("terrain")) {
      fail(terrain->key_place, "no part uses this terrain; add the part {shape: terrain}");
    }
    for (const Node& pickup : items_under(whole, "pickups")) {
      map_.pickups.push_back(read_pickup(pickup));
    }
  }

 private:
  struct ModelUse {
    std::size_t part = 0;
    std::string name;
    Place place;
    bool has_own_size = false;
  };

  void give_model(const ModelUse& use, const ModelNumbers& models) {
    const auto model = models.find(folded_name(use.name));
    if (model == models.end()) {
      fail(use.place,
           fmt::format("there is no model {}; add it under models", in_quotes(use.name)));
    }
    Part& part = map_.parts[use.part];
    part.model = model->second;
    if (!use.has_own_size) part.size = map_.models[part.model].size;
  }

  ModelNumbers read_models(const Node& whole) {
    ModelNumbers numbers;
    const Node* models = whole.find("models");
    if (models == nullptr) return numbers;
    for (const Node& model : models->as_map()) {
      numbers[folded_name(model.key)] = static_cast<std::int32_t>(map_.models.size());
      map_.models.push_back(read_model(model));
    }
    return numbers;
  }

  Map& map_;
  PathBudget paths_;
  std::vector<ModelUse> model_uses_;
  std::optional<std::pair<std::size_t, Node>> terrain_;  // With its place among the parts.
};

}  // namespace

MapContents read_yaml_map(std::string text, const Place& file) {
  MapContents contents;
  PartReader parts(contents.map);
  const LongList list = {"parts", limits::parts, [&](const Node& part) { parts.add(part); }};
  const Node whole = parse_long_yaml(std::move(text), file, list);
  if (const Node* players = whole.find("players")) {
    fail(players->key_place,
         "this is a scenario and not a map; give the file that its `map` names");
  }
  whole.allow_keys(map_file_keys, "a map file");
  whole.require("parts");
  parts.finish(whole);
  if (const Node* name = whole.find("name")) contents.map.name = name->as_text();
  if (const Node* base = whole.find("base")) contents.base = *base;
  return contents;
}

void add_yaml_parts(const Node& node, Map& map) { PartReader(map).finish(node); }

}  // namespace reprise

#include "sim/maps/roblox/place.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "sim/maps/limits.hpp"
#include "sim/maps/roblox/brick_color.hpp"
#include "sim/maps/roblox/bytes.hpp"
#include "sim/maps/roblox/hull_library.hpp"
#include "sim/maps/roblox/subtrees.hpp"
#include "sim/maps/terrain_part.hpp"
#include "sim/motion/rules.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise::roblox {
namespace {

constexpr std::size_t nearly_empty = 20;  // parts

Vec3 widened(const Float3& v) { return without_negative_zero(Vec3(v[0], v[1], v[2])); }

Shape shape_of(const Instance& instance) {
  using enum Shape;
  constexpr std::array by_property = {ball, block, cylinder, wedge, corner_wedge};
  if (instance.kind == Kind::wedge) return wedge;
  if (instance.kind == Kind::corner_wedge) return corner_wedge;
  if (instance.kind == Kind::truss) return truss;
  const bool shaped = instance.kind == Kind::shaped_part || instance.kind == Kind::spawn_location;
  return shaped && instance.shape < by_property.size() ? by_property[instance.shape] : block;
}

class MapBuilder {
 public:
  MapBuilder(const Document& document, Place file)
      : document_(document), file_(std::move(file)), hulls_(document, contents_.map.models) {}

  MapContents build(InstanceId root) {
    std::string path;
    std::vector<std::size_t> path_sizes = {0};  // At each depth.
    PathBudget budget;
    document_.walk(root, [&](InstanceId id, int depth) {
      const Instance& instance = document_[id];
      const bool is_solid = is_part(instance.kind) || instance.kind == Kind::terrain;
      if (!is_solid && instance.first_child == no_instance) return;
      path.resize(path_sizes[std::max(depth - 1, 0)]);
      if (depth > 0 || is_solid) path += (path.empty() ? "" : "/") + name_in_path(instance);
      path_sizes.resize(depth + 1);
      path_sizes[depth] = path.size();
      if (is_solid) budget.spend(path, file_);
      if (is_part(instance.kind)) add_part(instance, path);
      if (instance.kind == Kind::terrain) add_smooth_terrain(instance, path);
    });
    if (broken_ > 0) {
      contents_.remarks.push_back(
          remark_on_parts("left out, as a size, position or rotation is not a usable number",
                          broken_, first_broken_));
    }
    contents_.caveats = {
        {"a box stands in, as the file holds no collision hulls", std::move(boxed_)},
        {"not anchored, but static here", std::move(loose_)},
        {"in a collision group, but solid to everyone here", std::move(grouped_)}};
    return std::move(contents_);
  }

 private:
  PartId next_part() const { return static_cast<PartId>(contents_.map.parts.size()); }

  void add_part(const Instance& instance, const std::string& path) {
    const Eigen::Map<const Eigen::Matrix<float, 3, 3, Eigen::RowMajor>> matrix(
        instance.frame.rotation.data());
    const std::optional<Mat3> rotation = as_rotation(matrix.cast<double>());
    Part part = {.path = path,
                 .shape = shape_of(instance),
                 .size = widened(instance.size),
                 .position = widened(instance.frame.position),
                 .transparency = std::min(instance.transparency, 1.0F) + 0.0,
                 .can_collide = instance.can_collide,
                 .can_query = instance.can_query,
                 .spawn_pad = instance.kind == Kind::spawn_location && instance.enabled};
    if (!rotation || !part.size.allFinite() || !part.position.allFinite()) {
      if (broken_++ == 0) first_broken_ = path;
      return;
    }
    part.rotation = *rotation;
    part.size = part.size.cwiseMax(thinnest_part);
    const auto color = instance.color ? instance.color : brick_color(instance.brick_color);
    part.color = color.value_or(part.color) & 0xffffff;
    if (instance.kind == Kind::hulls) add_hulls(instance, part);
    if (part.can_collide && !instance.anchored) loose_.push_back(next_part());
    if (part.can_collide && instance.in_collision_group) grouped_.push_back(next_part());
    contents_.map.parts.push_back(std::move(part));
  }

  void add_hulls(const Instance& instance, Part& part) {
    try {
      const std::int32_t model = hulls_.model_of(instance);
      if (model == HullLibrary::no_hulls) boxed_.push_back(next_part());
      if (model < 0) return;
      part.shape = Shape::hulls;
      part.model = model;
    } catch (const Damage& damage) {
      fail(file_, fmt::format("the collision data of {} is damaged: {}; save the file again from "
                              "Studio",
                              in_quotes(part.path), damage.what()));
    } catch (const InputError& error) {
      fail(file_, error.what());
    }
  }

  void add_smooth_terrain(const Instance& instance, const std::string& path) {
    Map& map = contents_.map;
    if (instance.data.empty() && document_.may_have_blocky_terrain()) {
      contents_.remarks.emplace_back("old blocky terrain, if the place has any, is left out");
    }
    if (instance.data.empty() || map.terrain) return;
    std::optional<Part> part = add_terrain(std::string(instance.data), file_, map);
    if (!part) return;
    part->path = path;
    map.parts.push_back(*part);
  }

  const Document& document_;
  Place file_;
  MapContents contents_;
  HullLibrary hulls_;
  std::vector<PartId> boxed_;
  std::vector<PartId> loose_;
  std::vector<PartId> grouped_;
  std::size_t broken_ = 0;
  std::string first_broken_;
};

void add_settings(const Document& document, MapContents& contents) {
  PhysicsRules physics;
  CharacterRules character;
  RuleList rules;
  rules.add_group("physics", physics);
  rules.add_group("character", character);
  std::map<std::string_view, double> stored = document.settings();
  // Before there was a choice, every place jumped by power.
  if (stored.contains("character.jump_power")) stored.emplace("character.use_jump_power", 1);
  for (const Rule& rule : rules) {
    const auto found = stored.find(rule.key);
    if (found == stored.end()) continue;
    // The shortest decimal for the float is what Studio shows: 196.2, and not 196.199997.
    const auto number = parse_number(fmt::format("{}", static_cast<float>(found->second)));
    const Value value = rule.type == RuleType::flag ? Value(number != 0.0) : number.value_or(0);
    if (number && rule.accepts(value)) {
      contents.settings.emplace_back(rule.key, value);
    } else {
      contents.remarks.push_back(fmt::format("the place's {} of {} is out of range, and left out",
                                             rule.key, found->second));
    }
  }
}

}  // namespace

MapContents map_of(const Document& document, const Place& file, const Node* root) {
  const Subtrees subtrees(document, file);
  const InstanceId from = root != nullptr ? subtrees.find(*root) : subtrees.world();
  MapContents contents = MapBuilder(document, file).build(from);
  if (root != nullptr) contents.map.name = name_in_path(document[from]);
  add_settings(document, contents);

  std::vector<InstanceId> others = subtrees.maps();
  std::erase_if(others, [&](InstanceId id) { return subtrees.is_within(id, from); });
  if (contents.map.parts.empty()) {
    const std::string name = from == Document::top ? "the file" : name_in_path(document[from]);
    fail(root != nullptr ? root->place : file,
         fmt::format("{} has no parts; {}", printable(name),
                     others.empty() ? "check that it is the right file" : subtrees.list(others)));
  }
  const std::size_t parts = subtrees.parts_under(from);
  if (root == nullptr && !others.empty() &&
      (parts < nearly_empty || subtrees.parts_under(others.front()) > parts)) {
    contents.remarks.push_back(fmt::format("Workspace has only {}; if the map is elsewhere, {}",
                                           counted(parts, "part"), subtrees.list(others)));
  }
  return contents;
}

}  // namespace reprise::roblox

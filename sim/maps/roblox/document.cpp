#include "sim/maps/roblox/document.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include <fmt/core.h>

#include "sim/core/limits.hpp"
#include "sim/maps/roblox/bytes.hpp"

namespace reprise::roblox {

struct Document::Property {
  struct Setting {
    std::string_view rule;
  };
  struct CollisionGroup {};
  struct BlockyTerrain {};

  std::string_view name;
  bool (*belongs_to)(Kind);
  std::variant<std::string_view Instance::*, Frame Instance::*, Float3 Instance::*,
               float Instance::*, bool Instance::*, std::uint8_t Instance::*,
               std::uint16_t Instance::*, std::optional<std::uint32_t> Instance::*, Setting,
               CollisionGroup, BlockyTerrain>
      target;
};

namespace {

template <Kind wanted>
bool is_kind(Kind kind) {
  return kind == wanted;
}

bool is_anything(Kind /*kind*/) { return true; }

template <class T>
void assign(T& field, const Datum& datum) {
  if constexpr (std::is_arithmetic_v<T>) {
    const auto* number = std::get_if<double>(&datum);
    if (number != nullptr && *number >= 0 && *number <= std::numeric_limits<T>::max()) {
      field = static_cast<T>(*number);
    }
  } else if (const auto* value = std::get_if<T>(&datum)) {
    field = *value;
  }
}

void assign(std::optional<std::uint32_t>& field, const Datum& datum) {
  if (std::holds_alternative<double>(datum)) assign(field.emplace(), datum);
}

Kind kind_of_class(std::string_view class_name) {
  using enum Kind;
  static const std::map<std::string_view, Kind> kinds = {
      {"Part", shaped_part},
      {"Seat", shaped_part},
      {"FlagStand", shaped_part},
      {"Platform", shaped_part},
      {"SkateboardPlatform", shaped_part},
      {"SpawnLocation", spawn_location},
      {"VehicleSeat", block},
      {"WedgePart", wedge},
      {"CornerWedgePart", corner_wedge},
      {"TrussPart", truss},
      {"MeshPart", hulls},
      {"UnionOperation", hulls},
      {"IntersectOperation", hulls},
      {"NegateOperation", hulls},
      {"PartOperation", hulls},
      {"Terrain", terrain},
      {"Workspace", workspace},
      {"StarterPlayer", starter_player},
      {"BinaryStringValue", stored_bytes},
  };
  const auto found = kinds.find(class_name);
  return found == kinds.end() ? other : found->second;
}

}  // namespace

const Document::Property* Document::find_property(Kind kind, std::string_view name) {
  using enum Kind;
  using Setting = Property::Setting;
  static const std::vector<Property> properties = {
      {"Name", is_anything, &Instance::name},
      {"CFrame", is_part, &Instance::frame},
      {"size", is_part, &Instance::size},
      {"Size", is_part, &Instance::size},
      {"shape", is_part, &Instance::shape},
      {"Shape", is_part, &Instance::shape},
      {"CanCollide", is_part, &Instance::can_collide},
      {"CanQuery", is_part, &Instance::can_query},
      {"Anchored", is_part, &Instance::anchored},
      {"Transparency", is_part, &Instance::transparency},
      {"Color3uint8", is_part, &Instance::color},
      {"BrickColor", is_part, &Instance::brick_color},
      {"CollisionGroup", is_part, Property::CollisionGroup()},
      {"Enabled", is_kind<spawn_location>, &Instance::enabled},
      {"InitialSize", is_kind<hulls>, &Instance::initial_size},
      {"PhysicalConfigData", is_kind<hulls>, &Instance::data},
      {"PhysicsData", is_kind<hulls>, &Instance::old_data},
      {"Value", is_kind<stored_bytes>, &Instance::data},
      {"SmoothGrid", is_kind<terrain>, &Instance::data},
      {"ClusterGrid", is_kind<terrain>, Property::BlockyTerrain()},
      {"ClusterGridV2", is_kind<terrain>, Property::BlockyTerrain()},
      {"ClusterGridV3", is_kind<terrain>, Property::BlockyTerrain()},
      {"Gravity", is_kind<workspace>, Setting{"physics.gravity"}},
      {"FallenPartsDestroyHeight", is_kind<workspace>, Setting{"physics.kill_height"}},
      {"CharacterWalkSpeed", is_kind<starter_player>, Setting{"character.walk_speed"}},
      {"CharacterJumpHeight", is_kind<starter_player>, Setting{"character.jump_height"}},
      {"CharacterJumpPower", is_kind<starter_player>, Setting{"character.jump_power"}},
      {"CharacterUseJumpPower", is_kind<starter_player>, Setting{"character.use_jump_power"}},
      {"CharacterMaxSlopeAngle", is_kind<starter_player>, Setting{"character.max_slope"}},
  };
  const auto found = std::ranges::find(properties, name, &Property::name);
  return found != properties.end() && found->belongs_to(kind) ? &*found : nullptr;
}

void InstanceBudget::spend(std::string_view class_name, std::size_t count, const Place& place) {
  constexpr int most_instances = 3'000'000;
  instances_ += count;
  parts_ += is_part(kind_of_class(class_name)) ? count : 0;
  if (instances_ <= most_instances && parts_ <= limits::parts) return;
  fail(place, fmt::format("the file is over the limit of {} instances or {} parts; in Studio, save "
                          "the map alone with Save to File",
                          most_instances, limits::parts));
}

void fail_as_too_deep(const Place& place) {
  fail(place, fmt::format("instances are nested deeper than the limit of {}; ungroup some",
                          deepest_instance));
}

InstanceId Document::add(std::string_view class_name, std::size_t count) {
  const std::size_t first = instances_.size();
  Instance instance = {
      .class_name = class_name, .name = class_name, .kind = kind_of_class(class_name)};
  if (instance.kind == Kind::truss) instance.size = {2, 2, 2};
  instances_.resize(first + count, instance);
  return static_cast<InstanceId>(first);
}

void Document::adopt(InstanceId parent, InstanceId child) {
  if (instances_[child].parent != no_instance) throw Damage("an instance has two parents");
  instances_[child].parent = parent;
  Instance& family = instances_[parent];
  (family.last_child == no_instance ? family.first_child
                                    : instances_[family.last_child].next_sibling) = child;
  family.last_child = child;
}

void Document::store(InstanceId id, const Property& property, const Datum& datum) {
  const auto* text = std::get_if<std::string_view>(&datum);
  const auto* number = std::get_if<double>(&datum);
  std::visit(
      [&]<class Target>(const Target& target) {
        if constexpr (std::is_same_v<Target, Property::Setting>) {
          if (number != nullptr) settings_[target.rule] = *number;
        } else if constexpr (std::is_same_v<Target, Property::CollisionGroup>) {
          instances_[id].in_collision_group = text && !text->empty() && *text != "Default";
        } else if constexpr (std::is_same_v<Target, Property::BlockyTerrain>) {
          may_have_blocky_terrain_ |= text && !text->empty();
        } else {
          assign(instances_[id].*target, datum);
        }
      },
      property.target);
}

}  // namespace reprise::roblox

// A Roblox file as a tree of instances, with only the properties that a map needs. The binary and
// the XML reader both fill one in through the same table of properties.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <variant>

#include "sim/text/place.hpp"

namespace reprise::roblox {

constexpr int deepest_instance = 256;
[[noreturn]] void fail_as_too_deep(const Place& place);

using Float3 = std::array<float, 3>;

struct Frame {
  Float3 position = {};
  std::array<float, 9> rotation = {1, 0, 0, 0, 1, 0, 0, 0, 1};  // Row by row.
};

// A property's value. Flags, enums and colours are numbers.
using Datum = std::variant<std::string_view, double, Float3, Frame>;

// What a class is to us. The parts come first.
enum class Kind : std::uint8_t {
  shaped_part,
  spawn_location,
  block,
  wedge,
  corner_wedge,
  truss,
  hulls,
  terrain,
  workspace,
  starter_player,
  stored_bytes,
  other,
};
constexpr bool is_part(Kind kind) { return kind < Kind::terrain; }

using InstanceId = std::int32_t;
constexpr InstanceId no_instance = -1;

struct Instance {
  std::string_view class_name;
  std::string_view name;
  std::string_view data;      // Hulls, a terrain's grid, or stored bytes.
  std::string_view old_data;  // Hulls, where files kept them before they were shared.
  InstanceId parent = no_instance;
  InstanceId first_child = no_instance;
  InstanceId last_child = no_instance;
  InstanceId next_sibling = no_instance;
  Frame frame;
  Float3 size = {4, 1.2F, 2};
  Float3 initial_size = {};
  float transparency = 0;
  std::optional<std::uint32_t> color;
  std::uint16_t brick_color = 0;
  std::uint8_t shape = 1;
  Kind kind = Kind::other;
  bool can_collide = true;
  bool can_query = true;
  bool anchored = false;
  bool enabled = true;
  bool in_collision_group = false;
};

class Document {
 public:
  static constexpr InstanceId top = 0;  // Stands for the file.

  Document() : instances_(1) {}

  std::size_t size() const { return instances_.size(); }
  const Instance& operator[](InstanceId id) const { return instances_[id]; }
  const std::map<std::string_view, double>& settings() const { return settings_; }  // By rule.
  bool may_have_blocky_terrain() const { return may_have_blocky_terrain_; }

  // Returns the first of them. The class name must have been kept.
  InstanceId add(std::string_view class_name, std::size_t count = 1);
  void adopt(InstanceId parent, InstanceId child);

  // The bytes, at an address that lasts as long as the document.
  std::string_view keep(std::string bytes) { return kept_.emplace_back(std::move(bytes)); }

  struct Property;
  static const Property* find_property(Kind kind, std::string_view name);  // Null if not needed.

  // A datum of another type than the property's is some other property of that name.
  void store(InstanceId id, const Property& property, const Datum& datum);

  // Calls `enter(id, depth)` on `from` and all below it, each before its children.
  void walk(InstanceId from, auto enter) const {
    int depth = 0;
    for (InstanceId id = from;;) {
      enter(id, depth);
      if (instances_[id].first_child != no_instance) {
        id = instances_[id].first_child;
        ++depth;
        continue;
      }
      for (; id != from && instances_[id].next_sibling == no_instance; --depth) {
        id = instances_[id].parent;
      }
      if (id == from) return;
      id = instances_[id].next_sibling;
    }
  }

 private:
  std::deque<Instance> instances_;  // Grows without a copy of all of it.
  std::deque<std::string> kept_;
  std::map<std::string_view, double> settings_;
  bool may_have_blocky_terrain_ = false;
};

// Readers count a file's instances with this before they spend memory on any.
class InstanceBudget {
 public:
  void spend(std::string_view class_name, std::size_t count, const Place& place);

 private:
  std::uint64_t instances_ = 0;
  std::uint64_t parts_ = 0;
};

// Each fails at `place` if the file is damaged or past a limit.
Document read_binary(std::string_view bytes, const Place& place);
Document read_xml(std::string_view text, const Place& place);

}  // namespace reprise::roblox

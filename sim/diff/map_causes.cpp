// Parts have no identity, and their names repeat. So they are paired off in rounds: those that are
// alike in everything, then those of one name by nearness, then those alike in all but name.
#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "sim/diff/causes.hpp"
#include "sim/maps/yaml_map.hpp"
#include "sim/replay/format/bytes.hpp"
#include "sim/replay/format/checksum.hpp"
#include "sim/world/terrain.hpp"

namespace reprise {
namespace {

using PartNumbers = std::vector<std::size_t>;

std::uint64_t model_fingerprint(const Model& model) {
  replay_format::ByteWriter out;
  out(model.size);
  for (const Mesh& piece : model.pieces) {
    out.list(piece.vertices, replay_format::plain);
    out.list(piece.triangles, [](auto& io, const auto& corners) {
      for (const std::uint32_t corner : corners) io(corner);
    });
  }
  return replay_format::checksum(out.bytes);
}

// A map, and which of its parts have no partner yet.
class PartPool {
 public:
  explicit PartPool(const Map& map) : map_(map), free_(map.parts.size(), true) {
    for (const Model& model : map.models) models_.push_back(model_fingerprint(model));
  }

  const Part& operator[](std::size_t number) const { return map_.parts[number]; }
  bool is_free(std::size_t number) const { return free_[number]; }
  void take(std::size_t number) { free_[number] = false; }
  std::uint64_t model_of(const Part& part) const {
    return part.model < 0 ? 0 : models_[part.model];
  }

  // All but the path, which is the key of a cause.
  std::vector<NamedValue> properties(const Part& part) const {
    std::vector<NamedValue> values{{"position", part.position},
                                   {"size", part.size},
                                   {"right", Vec3(part.rotation.col(0))},
                                   {"up", Vec3(part.rotation.col(1))},
                                   {"look", without_negative_zero(-part.rotation.col(2))},
                                   {"shape", std::string(name_of(part.shape))},
                                   {"model", hash_text(model_of(part))},
                                   {"color", fmt::format("#{:06x}", part.color)},
                                   {"transparency", part.transparency}};
    for (const auto& [name, flag] : part_flags) values.push_back({std::string(name), part.*flag});
    return values;
  }

  template <class Key>
  std::map<Key, PartNumbers> free_parts_by(Key (*key_of)(const Part&)) const {
    std::map<Key, PartNumbers> groups;
    for (std::size_t i = 0; i < free_.size(); ++i) {
      if (free_[i]) groups[key_of(map_.parts[i])].push_back(i);
    }
    return groups;
  }

 private:
  const Map& map_;
  std::vector<std::uint64_t> models_;
  std::vector<bool> free_;
};

using Placement = std::array<double, 15>;

Placement placement_of(const Part& part) {
  Placement numbers{};
  std::copy_n(part.position.data(), 3, numbers.begin());
  std::copy_n(part.size.data(), 3, numbers.begin() + 3);
  std::copy_n(part.rotation.data(), 9, numbers.begin() + 6);
  return numbers;
}

std::string_view part_name(const Part& part) { return part.path; }

std::pair<Placement, std::string_view> placement_and_name(const Part& part) {
  return {placement_of(part), part.path};
}

class MapComparer {
 public:
  MapComparer(const Map& a, const Map& b, std::size_t index, const std::string& key,
              std::vector<Cause>& causes)
      : map_a_(a), map_b_(b), a_(a), b_(b), index_(index), key_(key), causes_(causes) {}

  void compare() {
    const std::size_t before = causes_.size();
    // Most often nothing has changed, or one part has.
    for (std::size_t i = 0; i < std::min(map_a_.parts.size(), map_b_.parts.size()); ++i) {
      if (placement_and_name(a_[i]) == placement_and_name(b_[i])) pair_off(i, i);
    }
    pair_groups(placement_and_name);
    pair_groups(part_name);
    pair_groups(placement_of);
    add_unpaired();
    if (causes_.size() == before && shifted_) add({key_ + ".parts", {}, {}, "reordered"});
    compare_surroundings(causes_.size() > before);
  }

 private:
  void add(Change change, std::ptrdiff_t in_a = -1, std::ptrdiff_t in_b = -1) {
    causes_.push_back({std::move(change), CauseKind::map, "", index_, static_cast<PartId>(in_a),
                       static_cast<PartId>(in_b)});
  }

  template <class Key>
  void pair_groups(Key (*key_of)(const Part&)) {
    const std::map<Key, PartNumbers> groups_b = b_.free_parts_by(key_of);
    for (const auto& [key, in_a] : a_.free_parts_by(key_of)) {
      const auto found = groups_b.find(key);
      if (found != groups_b.end()) pair_nearest(in_a, found->second);
    }
  }

  void pair_nearest(const PartNumbers& in_a, const PartNumbers& in_b) {
    // When this many have moved, they moved together, and their order tells them apart.
    constexpr double most_candidates = 250'000;
    if (1.0 * in_a.size() * in_b.size() > most_candidates) {
      for (std::size_t i = 0; i < std::min(in_a.size(), in_b.size()); ++i)
        pair_off(in_a[i], in_b[i]);
      return;
    }
    std::vector<std::tuple<bool, double, std::size_t, std::size_t>> candidates;
    for (const std::size_t i : in_a) {
      for (const std::size_t j : in_b) {
        const double distance = (a_[i].position - b_[j].position).norm();
        const bool looks_other = a_[i].size != b_[j].size || a_[i].shape != b_[j].shape;
        candidates.emplace_back(looks_other && distance > 0, distance, i, j);
      }
    }
    std::ranges::sort(candidates);
    for (const auto& [looks_other, distance, i, j] : candidates) {
      if (a_.is_free(i) && b_.is_free(j)) pair_off(i, j);
    }
  }

  void pair_off(std::size_t i, std::size_t j) {
    a_.take(i);
    b_.take(j);
    shifted_ = shifted_ || i != j;
    const Part& a = a_[i];
    const Part& b = b_[j];
    if (a.path != b.path) add({key_ + "." + a.path, a.path, b.path, "renamed"}, i, j);
    const auto same_flag = [&](const auto& flag) { return a.*flag.second == b.*flag.second; };
    if (placement_of(a) == placement_of(b) && a.shape == b.shape && a.color == b.color &&
        a.transparency == b.transparency && a_.model_of(a) == b_.model_of(b) &&
        std::ranges::all_of(part_flags, same_flag)) {
      return;
    }
    bool turned = false;
    for (Change& change : changed_values(a_.properties(a), b_.properties(b))) {
      if (change.key == "position") change.note = "moved";
      if (change.key == "right" || change.key == "up" || change.key == "look") {
        if (std::exchange(turned, true)) continue;
        change.note = "turned";
      }
      change.key = key_ + "." + a.path + "." + change.key;
      add(std::move(change), i, j);
    }
  }

  void add_unpaired() {
    for (std::size_t i = 0; i < map_a_.parts.size(); ++i) {
      if (a_.is_free(i)) add({key_ + "." + a_[i].path, a_[i].position, {}, "removed"}, i, -1);
    }
    for (std::size_t j = 0; j < map_b_.parts.size(); ++j) {
      if (b_.is_free(j)) add({key_ + "." + b_[j].path, {}, b_[j].position, "added"}, -1, j);
    }
  }

  static std::vector<NamedValue> surroundings(const Map& map, bool with_base_box) {
    std::vector<NamedValue> values{{"name", map.name}};
    if (map.terrain)
      values.push_back({"terrain", hash_text(replay_format::checksum(map.terrain->grid()))});
    for (std::size_t i = 0; i < map.pickups.size(); ++i) {
      values.push_back(
          {fmt::format("pickups[{}].kind", i), std::string(name_of(map.pickups[i].kind))});
      values.push_back({fmt::format("pickups[{}].position", i), map.pickups[i].position});
    }
    if (!map.base) return values;
    const auto part = static_cast<std::ptrdiff_t>(map.base->part);
    values.push_back({"base", part < 0 ? "the walkable area" : map.parts[part].path});
    if (with_base_box) {
      values.push_back({"base.centre", map.base->centre});
      values.push_back({"base.size", map.base->size});
    }
    return values;
  }

  // The base's box follows from the parts, so it is a cause of its own only if they are the same.
  void compare_surroundings(bool parts_changed) {
    for (Change& change : changed_values(surroundings(map_a_, !parts_changed),
                                         surroundings(map_b_, !parts_changed))) {
      change.key = key_ + "." + change.key;
      add(std::move(change));
    }
  }

  const Map& map_a_;
  const Map& map_b_;
  PartPool a_;
  PartPool b_;
  std::size_t index_;
  const std::string& key_;
  std::vector<Cause>& causes_;
  bool shifted_ = false;
};

}  // namespace

void add_map_causes(const Map& a, const Map& b, std::size_t index, const std::string& key,
                    std::vector<Cause>& causes) {
  MapComparer(a, b, index, key, causes).compare();
}

}  // namespace reprise

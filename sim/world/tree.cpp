#include "sim/world/tree.hpp"

#include <algorithm>
#include <limits>

#include "sim/world/floats.hpp"

namespace reprise {
namespace {

struct FloatBox {
  static constexpr float huge = 1e30F;
  Floats low = {huge, huge, huge, 0};
  Floats high = {-huge, -huge, -huge, 0};

  void add(const FloatBox& other) {
    low = lesser(other.low, low);
    high = greater(other.high, high);
  }

  // What a query is likely to meet. The unit of margin keeps flat and tiny boxes from being free.
  float area() const {
    const Floats size = high - low + 0.01F;
    return size[0] * size[1] + size[1] * size[2] + size[2] * size[0];
  }
};

struct TreeItem {
  FloatBox box;
  std::int32_t solid;
  Filters filters;

  // What items are split by: their centre, and their size, which sets a huge plate apart from the
  // small parts on it.
  Floats keys() const {
    const Floats size = box.high - box.low;
    Floats keys = box.low + box.high;
    keys[3] = std::max(std::max(size[0], size[1]), size[2]);
    return keys;
  }
};

struct ItemGroup {
  explicit ItemGroup(std::span<TreeItem> all = {}) : items(all) {
    for (const TreeItem& item : items) {
      box.add(item.box);
      filters |= item.filters;
    }
  }

  std::span<TreeItem> items;
  FloatBox box;
  Filters filters = 0;
};

constexpr int bin_count = 12;

struct Bin {
  FloatBox box;
  int count = 0;

  void add(const Bin& other) {
    box.add(other.box);
    count += other.count;
  }
  float cost() const { return box.area() * static_cast<float>(count); }
};

// Reorders the items by the surface area heuristic and returns how many go to the first side.
std::size_t split_by_area(std::span<TreeItem> items) {
  FloatBox keys = {items[0].keys(), items[0].keys()};
  for (const TreeItem& item : items) keys.add({item.keys(), item.keys()});
  const Floats per_key = (bin_count - 0.01F) / (keys.high - keys.low + 1e-6F);
  const auto bins_of = [&](const TreeItem& item) { return (item.keys() - keys.low) * per_key; };
  std::array<std::array<Bin, bin_count>, 4> bins;
  for (const TreeItem& item : items) {
    const Floats at = bins_of(item);
    for (int key = 0; key < 4; ++key) bins[key][static_cast<int>(at[key])].add({item.box, 1});
  }
  float best_cost = std::numeric_limits<float>::max();
  int best_key = -1;
  int best_bin = 0;
  for (int key = 0; key < 4; ++key) {
    std::array<Bin, bin_count> from = bins[key];
    for (int i = bin_count - 1; i > 0; --i) from[i - 1].add(from[i]);
    Bin before;
    for (int i = 1; i < bin_count && from[i].count > 0; ++i) {
      if (bins[key][i - 1].count == 0) continue;
      before.add(bins[key][i - 1]);
      const float cost = before.cost() + from[i].cost();
      if (cost >= best_cost) continue;
      best_cost = cost;
      best_key = key;
      best_bin = i;
    }
  }
  if (best_key < 0) return items.size() / 2;
  const auto goes_first = [&](const TreeItem& item) {
    return static_cast<int>(bins_of(item)[best_key]) < best_bin;
  };
  return std::partition(items.begin(), items.end(), goes_first) - items.begin();
}

// Of the groups whose size suits, the one that most queries meet.
ItemGroup* widest_group(std::span<ItemGroup> groups, std::size_t fewest, std::size_t most) {
  ItemGroup* widest = nullptr;
  for (ItemGroup& group : groups) {
    if (group.items.size() < fewest || group.items.size() > most) continue;
    if (widest == nullptr || group.box.area() > widest->box.area()) widest = &group;
  }
  return widest;
}

// Splits groups until each fits in a node. Lanes that are then left take items of their own.
void split_among_children(std::array<ItemGroup, Tree::width>& groups, int level) {
  constexpr int deep_level = 12;  // Halving from here on keeps any tree within its levels.
  std::size_t count = 1;
  for (; count < Tree::width; ++count) {
    ItemGroup* group = widest_group(groups, Tree::width + 1, SIZE_MAX);
    if (group == nullptr) break;
    const std::span<TreeItem> items = group->items;
    const std::size_t first = level >= deep_level ? items.size() / 2 : split_by_area(items);
    *group = ItemGroup(items.first(first));
    groups[count] = ItemGroup(items.subspan(first));
  }
  while (ItemGroup* group = widest_group(groups, 2, Tree::width - count + 1)) {
    const std::span<TreeItem> items = group->items;
    *group = ItemGroup(items.first(1));
    for (TreeItem& item : items.subspan(1)) groups[count++] = ItemGroup({&item, 1});
  }
}

std::int32_t add_node(const ItemGroup& all, int level, std::vector<Tree::Node>& nodes) {
  const auto number = static_cast<std::int32_t>(nodes.size());
  nodes.emplace_back();
  std::array<ItemGroup, Tree::width> groups;
  groups[0] = all;
  split_among_children(groups, level);
  Tree::Node node = {};
  for (int lane = 0; lane < Tree::width; ++lane) {
    const ItemGroup& group = groups[lane];
    if (group.items.empty()) continue;
    for (int axis = 0; axis < 3; ++axis) {
      node.sides[axis][lane] = group.box.low[axis];
      node.sides[axis + 3][lane] = group.box.high[axis];
    }
    auto& seen = group.items.size() == 1 ? node.solids_seen : node.nodes_seen;
    for (unsigned filters = 0; filters < seen.size(); ++filters) {
      if ((filters & group.filters) != 0) seen[filters] |= 1U << lane;
    }
    node.children[lane] =
        group.items.size() == 1 ? group.items[0].solid : add_node(group, level + 1, nodes);
  }
  nodes[number] = node;
  return number;
}

// A random line of length L in a volume V meets a box of surface S with the chance S L / 4 V.
float first_stretch_in(const FloatBox& all, std::span<const Tree::Node> nodes) {
  constexpr double few_nodes = 12;
  double half_surface = 1;
  for (const Tree::Node& node : nodes) {
    for (unsigned left = node.nodes_seen[every_filter]; left != 0; left &= left - 1) {
      const auto side = [&](int i) { return node.sides[i][std::countr_zero(left)]; };
      half_surface += FloatBox{{side(0), side(1), side(2)}, {side(3), side(4), side(5)}}.area();
    }
  }
  const Floats size = magnitude(all.high - all.low) + 1;
  const double volume = double{size[0]} * size[1] * size[2];
  return static_cast<float>(std::clamp(few_nodes * 2 * volume / half_surface, 1.0, 1e9));
}

}  // namespace

Tree::Tree(std::span<const Solid> solids, std::span<const Bounds> bounds) {
  // Also maps a number that is no number to something that can be sorted into bins.
  const auto narrowed = [](const Vec3& v) {
    const auto one = [](double x) {
      return static_cast<float>(std::max(-1e12, std::min(1e12, x)));
    };
    return Floats{one(v.x()), one(v.y()), one(v.z()), 0};
  };
  std::vector<TreeItem> items;
  items.reserve(solids.size());
  for (std::size_t i = 0; i < solids.size(); ++i) {
    if (solids[i].filters == 0) continue;
    const Bounds wide = rounded_outward(bounds[i]);
    items.push_back({{narrowed(wide.low), narrowed(wide.high)},
                     static_cast<std::int32_t>(i),
                     solids[i].filters});
  }
  nodes.reserve(items.size() / 8 + 1);
  const ItemGroup all(items);
  add_node(all, 0, nodes);
  first_stretch = first_stretch_in(all.box, nodes);
}

}  // namespace reprise

// Queries on a Tree. Call them from within run_with, which gives the tag.
#pragma once

#include "sim/world/tree_lanes.hpp"

namespace reprise {

inline TreePath path_through_tree(const Vec3& centre, const Vec3& half, const Vec3& motion,
                                  Filters filters) {
  constexpr float least_motion = 1e-18F;  // Stands in for none.
  const auto flipped = [](Floats v, Ints signs) {
    return std::bit_cast<Floats>(std::bit_cast<Ints>(v) ^ signs);
  };
  const auto signs_of = [](Floats v) { return std::bit_cast<Ints>(v) & INT32_MIN; };
  const Floats from = floats_of(centre);
  const Floats along = floats_of(motion);
  const Ints signs = signs_of(along);
  const Floats margin =
      (flipped(from, signs_of(from)) + flipped(along, signs) + floats_of(half) + 1) * Tree::slack;
  const Floats ahead = flipped(floats_of(half) + margin, signs);
  const Ints near_side = Ints{0, 1, 2, 0} + (signs >> 31 & 3);
  return {.near_side = near_side,
          .far_side = Ints{3, 5, 7, 3} - near_side,
          .front = from + ahead,
          .back = from - ahead,
          .inverse = 1 / (along + flipped(Floats{} + least_motion, signs)),
          .filters = filters};
}

// Breadth first. That opens some nodes that lie behind the first hit, but the processor can work on
// several at once and has only one loop's end to guess. Depth first while the list is full.
template <Simd simd>
void walk_tree(const Tree& tree, const TreePath& path, auto take) {
  const Tree::Node* nodes = tree.nodes.data();
  TreeFinds finds;
  TreeCounts counts;
  Lanes<simd>::open(nodes[0], path, finds, counts);
  std::size_t next = 0;
  do {
    while (next < counts.nodes && counts.solids <= TreeFinds::most_solids) {
      std::size_t slot = next++;
      if (counts.nodes > TreeFinds::most_nodes) [[unlikely]] {
        --next;
        slot = --counts.nodes;
      }
      Lanes<simd>::open(nodes[finds.nodes[slot]], path, finds, counts);
    }
    take(finds, counts.solids);
    counts.solids = 0;
  } while (next < counts.nodes);
}

// Calls visit(solid) for all whose bounds the path touches, and perhaps a few that it nearly does.
template <Simd simd>
void visit_all(SimdTag<simd>, const Tree& tree, const TreePath& path, auto visit) {
  walk_tree<simd>(tree, path, [&](const TreeFinds& finds, std::size_t count) {
    for (std::size_t slot = 0; slot < count; ++slot) visit(finds.solids[slot]);
  });
}

void visit_box(auto simd, const Tree& tree, const Bounds& box, Filters filters, auto visit) {
  const TreePath path =
      path_through_tree((box.low + box.high) / 2, (box.high - box.low) / 2, Vec3::Zero(), filters);
  visit_all(simd, tree, path, visit);
}

// Returns the limit that is left.
template <Simd simd>
float visit_near_to_far(TreeFinds& finds, std::size_t count, float limit, auto visit) {
  // Testing this many costs less than putting them in order.
  constexpr std::size_t few_solids = 6;
  if (count <= few_solids) {
    double left = limit;
    for (std::size_t slot = 0; slot < count; ++slot) left = visit(finds.solids[slot]);
    return static_cast<float>(left);
  }
  std::memset(&finds.keys[count], TreeFinds::no_key & 0xff, Tree::width * sizeof(std::uint32_t));
  for (std::uint32_t key = Lanes<simd>::next_key(finds, count, 0);
       std::bit_cast<float>(key & ~TreeFinds::slot_bits) <= limit;
       key = Lanes<simd>::next_key(finds, count, key + 1)) {
    limit = static_cast<float>(visit(finds.solids[key & TreeFinds::slot_bits]));
  }
  return limit;
}

// Like visit_all, but roughly from near to far, and perhaps twice. `visit` returns the fraction of
// the motion beyond which nothing matters any more. In a large tree most paths end early, so they
// are followed in stretches that grow.
template <Simd simd>
void visit_path(SimdTag<simd>, const Tree& tree, TreePath path, double length, auto visit) {
  constexpr float growth = 6;
  float stretch = tree.first_stretch / static_cast<float>(length + 1);
  for (float limit = 1;; stretch *= growth) {
    path.limit = std::min(limit, path.start + stretch);
    walk_tree<simd>(tree, path, [&](TreeFinds& finds, std::size_t count) {
      limit = visit_near_to_far<simd>(finds, count, limit, visit);
      path.limit = std::min(path.limit, limit);
    });
    if (path.limit >= limit) return;
    path.start = path.limit;
  }
}

}  // namespace reprise

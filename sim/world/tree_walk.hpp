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

// Calls visit(solid) for all whose bounds touch the box, and perhaps a few that nearly do.
template <Simd simd>
void visit_box(SimdTag<simd>, const Tree& tree, const Bounds& box, Filters filters, auto visit) {
  const TreePath path =
      path_through_tree((box.low + box.high) / 2, (box.high - box.low) / 2, Vec3::Zero(), filters);
  walk_tree<simd>(tree, path, [&](const TreeFinds& finds, std::size_t count) {
    for (std::size_t slot = 0; slot < count; ++slot) visit(finds.solids[slot]);
  });
}

// The same along a path, roughly from near to far. `visit` returns the fraction of the motion
// beyond which nothing matters any more.
template <Simd simd>
void visit_path(SimdTag<simd>, const Tree& tree, TreePath path, auto visit) {
  // Testing this many costs less than putting them in order.
  constexpr std::size_t few_solids = 6;
  walk_tree<simd>(tree, path, [&](TreeFinds& finds, std::size_t count) {
    if (count <= few_solids) {
      double limit = path.limit;
      for (std::size_t slot = 0; slot < count; ++slot) limit = visit(finds.solids[slot]);
      path.limit = static_cast<float>(limit);
      return;
    }
    std::memset(&finds.keys[count], TreeFinds::no_key & 0xff, Tree::width * sizeof(std::uint32_t));
    for (std::uint32_t key = Lanes<simd>::next_key(finds, count, 0);
         std::bit_cast<float>(key & ~TreeFinds::slot_bits) <= path.limit;
         key = Lanes<simd>::next_key(finds, count, key + 1)) {
      path.limit = static_cast<float>(visit(finds.solids[key & TreeFinds::slot_bits]));
    }
  });
}

}  // namespace reprise

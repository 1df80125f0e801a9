// A bounding volume hierarchy, four wide and in single precision. It only skips work: every box and
// query is rounded outward, and the solids themselves are tested in double precision.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "sim/world/solid.hpp"

namespace reprise {

class Tree {
 public:
  static constexpr int width = 4;
  static constexpr int most_levels = 64;
  using Lanes = float __attribute__((vector_size(width * sizeof(float))));

  struct alignas(64) Node {
    std::array<Lanes, 6> sides;                // Low x, y, z, then high.
    std::array<std::int32_t, width> children;  // A node, or the complement of a solid's number.
    std::array<std::uint8_t, 16> seen_by;      // For each set of filters, a bit for each child.
  };

  Tree(std::span<const Solid> solids, std::span<const Bounds> bounds);

  // Calls visit(solid) for all whose bounds touch the box, and perhaps a few that nearly do.
  void visit_box(const Bounds& box, Filters filters, auto visit) const {
    const double margin = slack * std::max(box.high.maxCoeff(), -box.low.minCoeff());
    const Eigen::Vector3f low = (box.low.array() - margin).cast<float>();
    const Eigen::Vector3f high = (box.high.array() + margin).cast<float>();
    std::array<std::int32_t, most_levels * width> stack;
    int size = 0;
    stack[size++] = 0;
    while (size > 0) {
      const Node& node = nodes_[stack[--size]];
      const auto& sides = node.sides;
      unsigned hits =
          bits_of((sides[0] <= high.x()) & (sides[3] >= low.x()) & (sides[1] <= high.y()) &
                  (sides[4] >= low.y()) & (sides[2] <= high.z()) & (sides[5] >= low.z()));
      for (hits &= node.seen_by[filters]; hits != 0; hits &= hits - 1) {
        const std::int32_t child = node.children[std::countr_zero(hits)];
        if (child < 0) {
          visit(~child);
        } else {
          stack[size++] = child;
        }
      }
    }
  }

  // The same along the path of a moving box, roughly from near to far. `visit` returns the fraction
  // of the motion beyond which nothing matters any more.
  void visit_path(const Vec3& centre, const Vec3& half, const Vec3& motion, Filters filters,
                  auto visit) const {
    const double margin =
        slack * (1 + centre.cwiseAbs().maxCoeff() + half.maxCoeff() + motion.cwiseAbs().maxCoeff());
    const Axis x(0, centre.x(), half.x() + margin, motion.x());
    const Axis y(1, centre.y(), half.y() + margin, motion.y());
    const Axis z(2, centre.z(), half.z() + margin, motion.z());
    struct Waiting {
      std::int32_t child;
      float enter;
    };
    std::array<Waiting, most_levels * width> stack;
    int size = 0;
    float limit = 1;
    stack[size++] = {0, 0};
    while (size > 0) {
      const Waiting next = stack[--size];
      if (next.enter > limit) continue;
      if (next.child < 0) {
        limit = static_cast<float>(visit(~next.child));
        continue;
      }
      const Node& node = nodes_[next.child];
      const Lanes enter = most(most(x.enter(node), y.enter(node)), most(z.enter(node), Lanes{}));
      const Lanes leave =
          least(least(x.leave(node), y.leave(node)), least(z.leave(node), Lanes{} + limit));
      const int first = size;
      for (unsigned hits = bits_of(enter <= leave) & node.seen_by[filters]; hits != 0;
           hits &= hits - 1) {
        const int lane = std::countr_zero(hits);
        int place = size++;
        for (; place > first && stack[place - 1].enter < enter[lane]; --place) {
          stack[place] = stack[place - 1];
        }
        stack[place] = {node.children[lane], enter[lane]};
      }
    }
  }

 private:
  // Relative. Several times what the few roundings to single precision can add up to.
  static constexpr double slack = 1e-6;

  // A motion along one axis, ready to be clipped by the sides of a node's children.
  struct Axis {
    Axis(int axis, double centre, double half, double motion)
        : near_side(motion < 0 ? axis + 3 : axis),
          far_side(motion < 0 ? axis : axis + 3),
          front(static_cast<float>(motion < 0 ? centre - half : centre + half)),
          back(static_cast<float>(motion < 0 ? centre + half : centre - half)),
          inverse(std::abs(motion) < 1e-18 ? (motion < 0 ? -1e18F : 1e18F)
                                           : 1 / static_cast<float>(motion)) {}

    Lanes enter(const Node& node) const { return (node.sides[near_side] - front) * inverse; }
    Lanes leave(const Node& node) const { return (node.sides[far_side] - back) * inverse; }

    int near_side;
    int far_side;
    float front;
    float back;
    float inverse;
  };

  static Lanes most(Lanes a, Lanes b) { return a > b ? a : b; }
  static Lanes least(Lanes a, Lanes b) { return a < b ? a : b; }

  static unsigned bits_of(auto truths) {
#ifdef __SSE__
    return __builtin_ia32_movmskps(std::bit_cast<Lanes>(truths));
#else
    return (truths[0] & 1) | (truths[1] & 2) | (truths[2] & 4) | (truths[3] & 8);
#endif
  }

  std::vector<Node> nodes_;
};

}  // namespace reprise

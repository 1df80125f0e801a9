// The two steps of walking a tree that take sixteen boxes at once, for each kind of processor. They
// have no branches, since mispredicted ones are most of what a ray costs.
#pragma once

#include <algorithm>
#include <bit>
#include <cstring>

#include "sim/world/floats.hpp"
#include "sim/world/simd.hpp"
#include "sim/world/tree.hpp"

#ifdef REPRISE_WIDE_LANES
#include <immintrin.h>
#endif

namespace reprise {

// A moving box, ready to be clipped by the sides of a node's children. Each is by axis.
struct TreePath {
  Ints near_side;
  Ints far_side;
  Floats front;
  Floats back;
  Floats inverse;  // Of the motion.
  // The fractions of the motion between which to look.
  float start = 0;
  float limit = 1;
  Filters filters = 0;
};

// What a path has met. Each list has room to run past its limit.
struct TreeFinds {
  static constexpr int most_nodes = 256;
  static constexpr int most_solids = 96;
  static constexpr std::uint32_t slot_bits = 127;
  static constexpr std::uint32_t no_key = 0x7f7f7f7f;

  std::array<std::int32_t, most_nodes + Tree::width * Tree::most_levels> nodes;
  std::array<std::int32_t, most_solids + Tree::width> solids;
  // These sort as distances do: the bits of the fraction at which the path enters a solid's bounds,
  // with the solid's slot in place of the last few.
  alignas(64) std::array<std::uint32_t, most_solids + 2 * Tree::width> keys;
};

struct TreeCounts {
  std::size_t nodes = 0;
  std::size_t solids = 0;
};

template <>
struct Lanes<Simd::portable> {
  // Adds the children that the path meets.
  static void open(const Tree::Node& node, const TreePath& path, TreeFinds& finds,
                   TreeCounts& counts) {
    std::array<std::uint32_t, Tree::width> enters;
    unsigned met = 0;
#pragma GCC unroll 4
    for (int first = 0; first < Tree::width; first += 4) {
      Floats enter = Floats{} + path.start;
      Floats leave = Floats{} + path.limit;
#pragma GCC unroll 3
      for (int axis = 0; axis < 3; ++axis) {
        const Floats in =
            (load(node.sides[path.near_side[axis]][first]) - path.front[axis]) * path.inverse[axis];
        const Floats out =
            (load(node.sides[path.far_side[axis]][first]) - path.back[axis]) * path.inverse[axis];
        enter = greater(in, enter);
        leave = lesser(out, leave);
      }
      std::memcpy(&enters[first], &enter, sizeof enter);
      met |= bits_of(enter <= leave) << first;
    }
    for (unsigned left = met & node.nodes_seen[path.filters]; left != 0; left &= left - 1) {
      finds.nodes[counts.nodes++] = node.children[std::countr_zero(left)];
    }
    for (unsigned left = met & node.solids_seen[path.filters]; left != 0; left &= left - 1) {
      const int lane = std::countr_zero(left);
      finds.keys[counts.solids] = (enters[lane] & ~TreeFinds::slot_bits) | counts.solids;
      finds.solids[counts.solids++] = node.children[lane];
    }
  }

  // The least key that is not under `from`, or something not under no_key.
  static std::uint32_t next_key(const TreeFinds& finds, std::size_t count, std::uint32_t from) {
    std::uint32_t least = TreeFinds::no_key - from;
    for (std::size_t i = 0; i < count; ++i) least = std::min(least, finds.keys[i] - from);
    return least + from;
  }

  static Floats load(const float& first) {
    Floats four;
    std::memcpy(&four, &first, sizeof four);
    return four;
  }
};

#ifdef REPRISE_WIDE_LANES

template <>
struct Lanes<Simd::avx2> {
  // For each mask, the numbers of its set bits, a byte each.
  static constexpr auto set_bits = [] {
    std::array<std::uint64_t, 256> table = {};
    for (unsigned mask = 1; mask < 256; ++mask)
      table[mask] = table[mask & (mask - 1)] << 8 | std::countr_zero(mask);
    return table;
  }();

  [[gnu::target("avx2")]] static __m256i packed(__m256i values, unsigned mask) {
    return _mm256_permutevar8x32_epi32(values,
                                       _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(set_bits[mask])));
  }

  [[gnu::target("avx2")]] static __m256i load(const void* from) {
    return _mm256_load_si256(static_cast<const __m256i*>(from));
  }

  [[gnu::target("avx2")]] static void store(void* to, __m256i values) {
    _mm256_storeu_si256(static_cast<__m256i*>(to), values);
  }

  [[gnu::target("avx2")]] static void open(const Tree::Node& node, const TreePath& path,
                                           TreeFinds& finds, TreeCounts& counts) {
#pragma GCC unroll 2
    for (int first = 0; first < Tree::width; first += 8) {
      __m256 enter = _mm256_set1_ps(path.start);
      __m256 leave = _mm256_set1_ps(path.limit);
#pragma GCC unroll 3
      for (int axis = 0; axis < 3; ++axis) {
        const __m256 near_sides = _mm256_load_ps(&node.sides[path.near_side[axis]][first]);
        const __m256 far_sides = _mm256_load_ps(&node.sides[path.far_side[axis]][first]);
        enter = _mm256_max_ps((near_sides - path.front[axis]) * path.inverse[axis], enter);
        leave = _mm256_min_ps((far_sides - path.back[axis]) * path.inverse[axis], leave);
      }
      const unsigned met = _mm256_movemask_ps(_mm256_cmp_ps(enter, leave, _CMP_LE_OQ));
      const unsigned nodes = met & node.nodes_seen[path.filters] >> first;
      const unsigned solids = met & node.solids_seen[path.filters] >> first;
      const __m256i children = load(&node.children[first]);
      const __m256i slots = _mm256_add_epi32(_mm256_set1_epi32(counts.solids),
                                             _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
      const __m256i enters = packed(_mm256_castps_si256(enter), solids);
      store(&finds.nodes[counts.nodes], packed(children, nodes));
      store(&finds.solids[counts.solids], packed(children, solids));
      store(&finds.keys[counts.solids],
            (enters & ~_mm256_set1_epi32(TreeFinds::slot_bits)) | slots);
      counts.nodes += std::popcount(nodes);
      counts.solids += std::popcount(solids);
    }
  }

  [[gnu::target("avx2")]] static std::uint32_t next_key(const TreeFinds& finds, std::size_t count,
                                                        std::uint32_t from) {
    const __m256i offset = _mm256_set1_epi32(from);
    __m256i least = _mm256_set1_epi32(TreeFinds::no_key - from);
    for (std::size_t first = 0; first <= count; first += 16) {
      const __m256i some = _mm256_sub_epi32(load(&finds.keys[first]), offset);
      const __m256i others = _mm256_sub_epi32(load(&finds.keys[first + 8]), offset);
      least = _mm256_min_epu32(least, _mm256_min_epu32(some, others));
    }
    __m128i four = _mm_min_epu32(_mm256_castsi256_si128(least), _mm256_extracti128_si256(least, 1));
    four = _mm_min_epu32(four, _mm_shuffle_epi32(four, 0b01'00'11'10));
    return _mm_cvtsi128_si32(_mm_min_epu32(four, _mm_shuffle_epi32(four, 1))) + from;
  }
};

template <>
struct Lanes<Simd::avx512> : Lanes<Simd::avx2> {
  [[gnu::target("avx512f")]] static void open(const Tree::Node& node, const TreePath& path,
                                              TreeFinds& finds, TreeCounts& counts) {
    __m512 enter = _mm512_set1_ps(path.start);
    __m512 leave = _mm512_set1_ps(path.limit);
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; ++axis) {
      const __m512 near_sides = _mm512_load_ps(&node.sides[path.near_side[axis]]);
      const __m512 far_sides = _mm512_load_ps(&node.sides[path.far_side[axis]]);
      // The forms without a mask draw a false warning from g++ 12.
      enter =
          _mm512_maskz_max_ps(0xffff, (near_sides - path.front[axis]) * path.inverse[axis], enter);
      leave =
          _mm512_maskz_min_ps(0xffff, (far_sides - path.back[axis]) * path.inverse[axis], leave);
    }
    const __mmask16 nodes = _mm512_mask_cmple_ps_mask(node.nodes_seen[path.filters], enter, leave);
    const __mmask16 solids =
        _mm512_mask_cmple_ps_mask(node.solids_seen[path.filters], enter, leave);
    const __m512i children = _mm512_load_si512(&node.children);
    const __m512i slots =
        _mm512_add_epi32(_mm512_set1_epi32(counts.solids),
                         _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
    const __m512i enters = _mm512_maskz_compress_epi32(solids, _mm512_castps_si512(enter));
    _mm512_storeu_si512(&finds.nodes[counts.nodes], _mm512_maskz_compress_epi32(nodes, children));
    _mm512_storeu_si512(&finds.solids[counts.solids],
                        _mm512_maskz_compress_epi32(solids, children));
    _mm512_storeu_si512(&finds.keys[counts.solids],
                        (enters & ~_mm512_set1_epi32(TreeFinds::slot_bits)) | slots);
    counts.nodes += std::popcount(unsigned{nodes});
    counts.solids += std::popcount(unsigned{solids});
  }
};

#endif

}  // namespace reprise

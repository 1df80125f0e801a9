// Four numbers at a time, in the vectors that g++ and clang have on every processor.
#pragma once

#include <bit>
#include <cstdint>

#include "sim/core/vector.hpp"

namespace reprise {

using Floats = float __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));

inline Floats floats_of(const Vec3& v) {
  return Floats{static_cast<float>(v.x()), static_cast<float>(v.y()), static_cast<float>(v.z()), 0};
}

inline Floats magnitude(Floats v) {
  return std::bit_cast<Floats>(std::bit_cast<Ints>(v) & INT32_MAX);
}
inline Floats lesser(Floats a, Floats b) { return a < b ? a : b; }
inline Floats greater(Floats a, Floats b) { return a > b ? a : b; }

// One for each lane in which a comparison holds.
inline unsigned bits_of(Ints truths) {
#ifdef __SSE__
  return __builtin_ia32_movmskps(std::bit_cast<Floats>(truths));
#else
  const Ints bits = truths & Ints{1, 2, 4, 8};
  return bits[0] | bits[1] | bits[2] | bits[3];
#endif
}

}  // namespace reprise

// Code that is compiled once for each kind of processor, and chosen when the program runs. Every
// lane does the same IEEE operations on each, so the choice changes no result.
#pragma once

#if defined(__x86_64__) && !defined(_WIN32)  // MinGW does not align its stack for wide registers.
#define REPRISE_WIDE_LANES
#endif

namespace reprise {

enum class Simd { portable, avx2, avx512 };

template <Simd simd>
struct Lanes;

template <Simd simd>
struct SimdTag {};

inline Simd best_simd() {
#ifdef REPRISE_WIDE_LANES
  if (__builtin_cpu_supports("avx512f")) return Simd::avx512;
  if (__builtin_cpu_supports("avx2")) return Simd::avx2;
#endif
  return Simd::portable;
}

[[gnu::flatten, gnu::noinline]] auto run_portably(auto& work) {
  return work(SimdTag<Simd::portable>());
}

#ifdef REPRISE_WIDE_LANES
[[gnu::flatten, gnu::target("avx2")]] auto run_with_avx2(auto& work) {
  return work(SimdTag<Simd::avx2>());
}

[[gnu::flatten, gnu::target("avx512f")]] auto run_with_avx512(auto& work) {
  return work(SimdTag<Simd::avx512>());
}
#endif

// Calls work(tag) with all that it calls inlined, and so compiled for those instructions.
auto run_with([[maybe_unused]] Simd simd, auto work) {
#ifdef REPRISE_WIDE_LANES
  if (simd == Simd::avx512) return run_with_avx512(work);
  if (simd == Simd::avx2) return run_with_avx2(work);
#endif
  return run_portably(work);
}

// For work without lanes of its own, which still gains from newer instructions, such as counting
// bits.
auto run_tuned(auto work) {
  auto tagless = [&](auto /*tag*/) { return work(); };
#ifdef REPRISE_WIDE_LANES
  if (best_simd() != Simd::portable) return run_with_avx2(tagless);
#endif
  return run_portably(tagless);
}

}  // namespace reprise

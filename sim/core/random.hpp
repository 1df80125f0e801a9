#pragma once

#include <cstdint>
#include <string_view>

namespace reprise {

// SplitMix64 with our own distributions: the standard library's differ between vendors.
class Random {
 public:
  Random() = default;

  // Each purpose and index has its own stream, so one more draw in one never shifts another.
  Random(std::uint64_t seed, std::string_view purpose, std::uint64_t index = 0) : state_(seed) {
    for (const char letter : purpose) state_ = bits() ^ static_cast<unsigned char>(letter);
    state_ = bits() ^ index;
    state_ = bits();
  }

  std::uint64_t bits() {
    std::uint64_t z = state_ += 0x9e3779b97f4a7c15;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
  }

  // In [0, 1). Draw into named variables: the order of a call's arguments is up to the compiler.
  double unit() { return static_cast<double>(bits() >> 11) * 0x1p-53; }

  double between(double low, double high) { return low + (high - low) * unit(); }

  // One of 0 ... count - 1.
  int below(int count) { return static_cast<int>(unit() * count); }

  bool chance(double probability) { return unit() < probability; }

  // Close to a standard normal, and never beyond 6: the sum of twelve uniform draws.
  double normal() {
    double sum = -6;
    for (int i = 0; i < 12; ++i) sum += unit();
    return sum;
  }

  void fields(auto& field) { field.internal("state", state_); }

 private:
  std::uint64_t state_ = 0;
};

}  // namespace reprise

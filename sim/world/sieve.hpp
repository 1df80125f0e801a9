// Of a round or many-sided solid's planes, only a few come near a moving box. A sieve finds those,
// sixteen at a time and in single precision. Like the tree, it only skips work.
#pragma once

#include <span>
#include <vector>

#include "sim/world/floats.hpp"
#include "sim/world/planes.hpp"

namespace reprise {

struct Sieve {
  static constexpr std::size_t width = 16;

  // From the low corner of the solid's bounds, so that a distant solid loses no digits.
  struct Four {
    Floats x = {};
    Floats y = {};
    Floats z = {};
    Floats offset = Floats{} + 1e30F;
  };

  std::array<Four, width / 4> fours;
};

// None for planes that are too few to gain from it.
std::vector<Sieve> sieves_of(const Bounds& bounds, std::span<const Plane> planes);

class Sifter {
 public:
  struct Sifted {
    unsigned near;  // A bit for each plane that the box does not stay well behind.
    bool parted;    // The box stays well in front of one.
  };

  Sifter(const Vec3& middle, const Vec3& half, const Vec3& motion, double skin)
      : middle_(floats_of(middle)), half_(floats_of(half)), swing_(floats_of(motion / 2)) {
    // Relative. Several times what the roundings add up to, and never under `touch_depth`.
    constexpr float slack = 2e-6F;
    const Floats size = magnitude(middle_) + magnitude(swing_) + half_ + 1;
    margin_ = (size[0] + size[1] + size[2]) * slack;
    clearance_ = margin_ + 2 * static_cast<float>(skin);
  }

  Sifted sift(const Sieve& sieve) const {
    unsigned near = 0;
    Ints parted = {};
#pragma GCC unroll 4
    for (std::size_t i = 0; i < sieve.fours.size(); ++i) {
      const auto& [x, y, z, offset] = sieve.fours[i];
      const Floats reach =
          magnitude(x) * half_[0] + magnitude(y) * half_[1] + magnitude(z) * half_[2];
      const Floats gap = (x * middle_[0] + y * middle_[1]) + (z * middle_[2] - offset) - reach;
      const Floats swing = magnitude(x * swing_[0] + y * swing_[1] + z * swing_[2]);
      near |= bits_of(gap + swing > -margin_) << 4 * i;
      parted |= gap - swing > clearance_;
    }
    return {near, bits_of(parted) != 0};
  }

 private:
  Floats middle_;  // Of the box, halfway through its motion.
  Floats half_;
  Floats swing_;
  float margin_;
  float clearance_;
};

}  // namespace reprise

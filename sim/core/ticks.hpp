#pragma once

#include <cstdint>

namespace reprise {

using Tick = std::int32_t;

// Later than any run ends, and far enough from overflow that a duration can be added.
constexpr Tick never = 1'000'000'000;

constexpr int substeps_per_second = 240;

struct Clock {
  int rate = 60;

  // The first tick at or after a time. 5.1 * 60 is not exactly 306 in binary, hence the allowance.
  constexpr Tick ticks(double seconds) const {
    constexpr double rounding_noise = 1e-7;
    const double exact = seconds * rate - rounding_noise;
    if (exact >= never) return never;
    const auto whole = static_cast<Tick>(exact);
    return whole < exact ? whole + 1 : whole;
  }

  constexpr double seconds(double ticks) const { return ticks / rate; }
};

}  // namespace reprise

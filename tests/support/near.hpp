#pragma once

#include <cmath>
#include <ostream>

#include <doctest/doctest.h>

namespace reprise::test {

// CHECK(range == near(203.5, 0.6)). doctest's Approx hides its tolerance, and takes 100.001 for
// 100.
struct Near {
  double value;
  double tolerance;

  friend bool operator==(double actual, const Near& expected) {
    return std::abs(actual - expected.value) <= expected.tolerance;
  }
  friend std::ostream& operator<<(std::ostream& out, const Near& expected) {
    return out << expected.value << " +- " << expected.tolerance;
  }
};

inline Near near(double value, double tolerance) { return {value, tolerance}; }

}  // namespace reprise::test

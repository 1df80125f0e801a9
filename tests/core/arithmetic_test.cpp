#include <doctest/doctest.h>

#include "sim/core/random.hpp"
#include "sim/core/ticks.hpp"
#include "sim/core/vector.hpp"

namespace reprise::test {

TEST_CASE("a time becomes the first tick at or after it, without rounding noise") {
  const Clock clock{60};
  CHECK(clock.ticks(0) == 0);
  CHECK(clock.ticks(0.1) == 6);
  CHECK(clock.ticks(5.1) == 306);
  CHECK(clock.ticks(0.667) == 41);
  for (Tick tick = 0; tick < 10'000'000; tick += 997) REQUIRE(clock.ticks(tick / 60.0) == tick);
}

TEST_CASE("the generator is SplitMix64, with a stream for each purpose") {
  Random reference;  // The published first outputs for seed 0.
  CHECK(reference.bits() == 0xe220a8397b1dcdaf);
  CHECK(reference.bits() == 0x6e789e6aa1b965f4);
  CHECK(Random(1, "link", 0).bits() != Random(1, "link", 1).bits());
  CHECK(Random(1, "link", 0).bits() != Random(1, "map", 0).bits());
}

TEST_CASE("Eigen sums in the order that the goldens were recorded with") {
  Random random(1, "eigen");
  const auto draw = [&] { return random.between(-100, 100); };
  for (int i = 0; i < 1000; ++i) {
    const Vec3 a{draw(), draw(), draw()};
    const Vec3 b{draw(), draw(), draw()};
    Mat3 rows;
    rows << a.transpose(), a.transpose(), a.transpose();
    const double dot = a.x() * b.x() + (a.y() * b.y() + a.z() * b.z());
    REQUIRE(a.dot(b) == dot);
    REQUIRE(Vec3(rows * b).y() == dot);
    REQUIRE(a.cross(b).x() == a.y() * b.z() - a.z() * b.y());
    REQUIRE(a.normalized().x() == a.x() / std::sqrt(a.dot(a)));
  }
}

}  // namespace reprise::test

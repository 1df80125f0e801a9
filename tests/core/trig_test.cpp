#include "sim/core/trig.hpp"

#include <numbers>

#include "sim/core/random.hpp"
#include "tests/support/near.hpp"

namespace reprise::test {

constexpr long double long_degree = std::numbers::pi_v<long double> / 180;

TEST_CASE("sine, cosine, arctangent and exponential agree with libm's long doubles") {
  Random random(1, "trig");
  for (int i = 0; i < 20'000; ++i) {
    const double degrees = random.between(-720, 720);
    const auto [sine, cosine] = sin_cos_degrees(degrees);
    REQUIRE(sine == near(std::sin(degrees * long_degree), 4e-16));
    REQUIRE(cosine == near(std::cos(degrees * long_degree), 4e-16));
    const double x = random.between(-50, 50);
    const double y = random.between(-50, 50);
    REQUIRE(atan2_degrees(y, x) == near(std::atan2(y + 0.0L, x + 0.0L) / long_degree, 6e-14));
    REQUIRE(exponential(x) / std::exp(x) == near(1, 5e-16));
  }
}

TEST_CASE("right angles are exact") {
  CHECK(facing_of(0) == Vec3(0, 0, -1));
  CHECK(facing_of(90) == Vec3(-1, 0, 0));
  CHECK(facing_of(-540) == Vec3(0, 0, 1));
  CHECK(yaw_of({1, 0, 0}) == -90);
  CHECK(yaw_of({0, 0, 1}) == 180);
  CHECK(wrap_degrees(-180) == 180);
}

TEST_CASE("an orientation turns about Z, then X, then Y, and can be read back") {
  const auto turn = [](double degrees, const Vec3& axis) {
    return Mat3(Eigen::AngleAxisd(degrees * std::numbers::pi / 180, axis));
  };
  const Mat3 expected =
      turn(-110, Vec3::UnitY()) * turn(25, Vec3::UnitX()) * turn(70, Vec3::UnitZ());
  CHECK((rotation_of({25, -110, 70}) - expected).norm() < 1e-14);
  CHECK((orientation_of(expected) - Vec3(25, -110, 70)).norm() < 1e-12);
  CHECK(orientation_of(rotation_of({90, 90, 0})) == Vec3(90, 90, 0));
}

}  // namespace reprise::test

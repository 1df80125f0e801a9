#include "sim/core/trig.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numbers>

namespace reprise {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;
constexpr double degrees_per_radian = 180 / std::numbers::pi;

// Terms first, first + stride, ... of the Taylor series of exp, with `sign` between neighbours.
template <std::size_t count>
constexpr std::array<double, count> taylor_terms(int first, int stride, double sign) {
  std::array<double, count> terms{};
  double factorial = 1;
  double signed_one = 1;
  int power = 0;
  for (std::size_t i = 0; i < count; ++i) {
    while (power < first + stride * static_cast<int>(i)) factorial *= ++power;
    terms[i] = signed_one / factorial;
    signed_one *= sign;
  }
  return terms;
}

template <std::size_t count>
double polynomial(const std::array<double, count>& terms, double x) {
  double sum = terms.back();
  for (std::size_t i = count - 1; i-- > 0;) sum = sum * x + terms[i];
  return sum;
}

// atan(k / 8) in degrees, correctly rounded.
constexpr std::array<double, 9> eighth_angles{0,
                                              7.125016348901798,
                                              14.036243467926479,
                                              20.556045219583464,
                                              26.56505117707799,
                                              32.005383208083494,
                                              36.86989764584402,
                                              41.18592516570965,
                                              45};

// For a ratio in [0, 1]. Past the nearest eighth at most 1/16 is left, where seven terms suffice.
double atan_degrees(double ratio) {
  constexpr std::array<double, 7> terms{1,       -1.0 / 3,  1.0 / 5, -1.0 / 7,
                                        1.0 / 9, -1.0 / 11, 1.0 / 13};
  const int eighths = (static_cast<int>(ratio * 16) + 1) / 2;
  const double anchor = eighths * 0.125;
  const double rest = (ratio - anchor) / (1 + ratio * anchor);
  return eighth_angles[eighths] + degrees_per_radian * rest * polynomial(terms, rest * rest);
}

}  // namespace

SinCos sin_cos_degrees(double degrees) {
  constexpr auto sine_terms = taylor_terms<9>(1, 2, -1);
  constexpr auto cosine_terms = taylor_terms<9>(0, 2, -1);
  const double wrapped = wrap_degrees(degrees);
  const int quarter = static_cast<int>((wrapped + 225) / 90) - 2;
  const double x = (wrapped - 90 * quarter) * radians_per_degree;
  const double sine = x * polynomial(sine_terms, x * x);
  const double cosine = polynomial(cosine_terms, x * x);
  switch (quarter & 3) {
    case 0:
      return {sine, cosine};
    case 1:
      return {cosine, 0 - sine};
    case 2:
      return {0 - sine, -cosine};
    default:
      return {-cosine, sine};
  }
}

double atan2_degrees(double y, double x) {
  const double rise = std::abs(y);
  const double run = std::abs(x);
  if (rise == 0 && run == 0) return 0;
  const double acute = rise <= run ? atan_degrees(rise / run) : 90 - atan_degrees(run / rise);
  const double angle = x < 0 ? 180 - acute : acute;
  return y < 0 && angle < 180 ? 0 - angle : angle;
}

double exponential(double x) {
  constexpr auto terms = taylor_terms<15>(0, 1, 1);
  // ln 2 in two parts. The first has 32 bits, so its product with `doublings` is exact.
  constexpr double ln2_high = 0x1.62e42feep-1;
  constexpr double ln2_low = 0x1.a39ef35793c76p-33;
  // Beyond this the result would be subnormal or infinite.
  constexpr double largest_exponent = 700;
  if (x < -largest_exponent) return 0;
  x = std::min(x, largest_exponent);
  const double doublings = std::floor(x * std::numbers::log2e + 0.5);
  const double rest = (x - doublings * ln2_high) - doublings * ln2_low;
  const auto scale = static_cast<std::uint64_t>(1023 + doublings) << 52;
  return polynomial(terms, rest) * std::bit_cast<double>(scale);
}

Vec3 facing_of(double yaw) {
  const auto [sine, cosine] = sin_cos_degrees(yaw);
  return {0 - sine, 0, 0 - cosine};
}

double yaw_of(const Vec3& direction) { return atan2_degrees(-direction.x(), -direction.z()); }

Mat3 yaw_rotation(double yaw) {
  const auto [sine, cosine] = sin_cos_degrees(yaw);
  Mat3 rotation;
  rotation << cosine, 0, sine, 0, 1, 0, 0 - sine, 0, cosine;
  return rotation;
}

Mat3 rotation_of(const Vec3& orientation) {
  const auto [sx, cx] = sin_cos_degrees(orientation.x());
  const auto [sy, cy] = sin_cos_degrees(orientation.y());
  const auto [sz, cz] = sin_cos_degrees(orientation.z());
  Mat3 rotation;
  rotation.row(0) = Vec3(cy * cz + sy * sx * sz, sy * sx * cz - cy * sz, sy * cx);
  rotation.row(1) = Vec3(cx * sz, cx * cz, -sx);
  rotation.row(2) = Vec3(cy * sx * sz - sy * cz, sy * sz + cy * sx * cz, cy * cx);
  return rotation + Mat3::Zero();  // Turns -0 into 0.
}

Vec3 orientation_of(const Mat3& rotation) {
  // Below this cosine of the pitch, yaw and roll turn about the same axis.
  constexpr double gimbal_lock = 1e-7;
  const Mat3& r = rotation;
  const double level = std::sqrt(r(1, 0) * r(1, 0) + r(1, 1) * r(1, 1));
  const double pitch = atan2_degrees(-r(1, 2), level);
  if (level < gimbal_lock) return {pitch, atan2_degrees(-r(2, 0), r(0, 0)), 0};
  return {pitch, atan2_degrees(r(0, 2), r(2, 2)), atan2_degrees(r(1, 0), r(1, 1))};
}

}  // namespace reprise

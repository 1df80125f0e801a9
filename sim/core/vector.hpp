#pragma once

#include <cfloat>
#include <cmath>

#include <Eigen/Core>
#include <Eigen/Geometry>

#if defined(__FAST_MATH__) || !defined(EIGEN_DONT_VECTORIZE) || FLT_EVAL_METHOD != 0
#error "These flags would change the simulation's bits. Link the reprise::sim CMake target."
#endif

namespace reprise {

// Studs. Y is up, and yaw 0 looks along -Z. Eigen leaves these uninitialised: always give a value.
using Vec3 = Eigen::Vector3d;
using Mat3 = Eigen::Matrix3d;

inline Vec3 horizontal(const Vec3& v) { return {v.x(), 0, v.z()}; }

inline Vec3 upward(double height) { return {0, height, 0}; }

// For hot paths. A plain copy loads two coordinates at once, which stalls the processor if they
// were only just stored one by one.
inline Vec3 copy_of(const Vec3& v) { return {v.x(), v.y(), v.z()}; }

inline Vec3 clamp_length(const Vec3& v, double limit) {
  const double squared = v.squaredNorm();
  return squared > limit * limit ? Vec3(v * (limit / std::sqrt(squared))) : copy_of(v);
}

// -0 equals 0 but has other bits, so it never enters the state.
inline double without_negative_zero(double x) { return x + 0.0; }

inline Vec3 without_negative_zero(const Vec3& v) { return v + Vec3::Zero(); }

}  // namespace reprise

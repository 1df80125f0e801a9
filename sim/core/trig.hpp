// Our own elementary functions, from + - * / alone: libm's results vary with the processor.
// Angles are in degrees, as in Studio, so that right angles are exact.
#pragma once

#include "sim/core/vector.hpp"

namespace reprise {

struct SinCos {
  double sin;
  double cos;
};

SinCos sin_cos_degrees(double degrees);

// In (-180, 180]; 0 at the origin.
double atan2_degrees(double y, double x);

double exponential(double x);

// The same angle in (-180, 180].
inline double wrap_degrees(double degrees) {
  if (degrees > -180 && degrees <= 180) return degrees;
  return degrees - 360 * std::ceil((degrees - 180) / 360);
}

// Yaw turns anticlockwise seen from above: 0 looks along -Z and 90 along -X.
Vec3 facing_of(double yaw);
double yaw_of(const Vec3& direction);
Mat3 yaw_rotation(double yaw);

// Studio's Orientation property: R = Ry Rx Rz.
Mat3 rotation_of(const Vec3& orientation);
Vec3 orientation_of(const Mat3& rotation);

}  // namespace reprise

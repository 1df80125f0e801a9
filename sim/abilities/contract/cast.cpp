#include "sim/abilities/contract/cast.hpp"

#include "sim/core/trig.hpp"

namespace reprise {

Vec3 Cast::at(const Vec3& offset) const { return body.position + yaw_rotation(body.yaw) * offset; }

void Cast::face(const Vec3& point) {
  const Vec3 way = horizontal(point - body.position);
  if (way.squaredNorm() > 0) body.yaw = without_negative_zero(yaw_of(way));
}

}  // namespace reprise

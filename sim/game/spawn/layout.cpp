#include "sim/game/spawn/layout.hpp"

namespace reprise {
namespace {

enum class LastRow { mirrored, as_listed };

std::vector<Vec3> sector_offsets(const Vec3& size, int players, LastRow last_row) {
  const int k = (players + 3) / 4;
  const double dx = size.x() / (2 * k + 1);
  const double dz = size.z() / (2 * k + 1);
  const double last_z = last_row == LastRow::mirrored ? k * dz : -k * dz + 2 * k * dx;
  std::vector<Vec3> offsets;
  for (int o = 1 - k; o < k; o += 2) {
    offsets.emplace_back(-k * dx, 0, o * dz);
    offsets.emplace_back(k * dx, 0, o * dz);
  }
  for (int o = 1 - k; o < k; o += 2) {
    offsets.emplace_back(o * dx, 0, -k * dz);
    offsets.emplace_back(o * dx, 0, last_z);
  }
  offsets.resize(players);
  return offsets;
}

}  // namespace

std::vector<Vec3> ring_points(const Base& base, int players) {
  std::vector<Vec3> points = sector_offsets(base.size, players, LastRow::mirrored);
  for (Vec3& point : points) point = base.centre + Vec3(base.rotation * point);
  return points;
}

std::vector<Vec3> original_points(const Base& base, int players) {
  std::vector<Vec3> points = sector_offsets(base.size, players, LastRow::as_listed);
  for (Vec3& point : points) point += base.centre;
  return points;
}

Base upright(const Base& base) {
  Base turned = base;
  for (const int axis : {0, 2}) {
    if (std::abs(turned.rotation(1, axis)) <= std::abs(turned.rotation(1, 1))) continue;
    turned.rotation.col(axis).swap(turned.rotation.col(1));
    std::swap(turned.size[axis], turned.size[1]);
  }
  return turned;
}

}  // namespace reprise

// Slow geometry, straight from the shapes' definitions, that shares no code with sim/world.
#pragma once

#include <algorithm>
#include <vector>

#include "sim/world/map.hpp"

namespace reprise::test {

// The point of a part that lies farthest in a direction. Hulls are the octahedron of scenes.hpp.
inline Vec3 farthest_point(const Part& part, const Vec3& direction) {
  const Vec3 d = part.rotation.transpose() * direction;
  const Vec3 h = part.size / 2;
  const Vec3 corner =
      d.binaryExpr(h, [](double sign, double half) { return std::copysign(half, sign); });
  const auto farther = [&](const Vec3& a, const Vec3& b) { return a.dot(d) > b.dot(d) ? a : b; };
  const Vec3 foot = {corner.x(), -h.y(), corner.z()};
  Vec3 local = corner;
  if (part.shape == Shape::wedge) local = farther(foot, {corner.x(), h.y(), h.z()});
  if (part.shape == Shape::corner_wedge) local = farther(foot, {h.x(), h.y(), -h.z()});
  if (part.shape == Shape::ball) local = d.normalized() * h.minCoeff();
  if (part.shape == Shape::cylinder) {
    local = Vec3(corner.x(), 0, 0) + Vec3(0, d.y(), d.z()).normalized() * std::min(h.y(), h.z());
  }
  if (part.shape == Shape::hulls) {
    local = farther({corner.x(), 0, 0}, farther({0, corner.y(), 0}, {0, 0, corner.z()}));
  }
  return part.position + part.rotation * local;
}

// The point of a simplex that is nearest to the origin. Drops the corners that it does not need.
inline Vec3 nearest_in_simplex(std::vector<Vec3>& corners) {
  Vec3 best = corners.back();
  std::vector<Vec3> kept = {best};
  for (unsigned subset = 1; subset < 1U << (corners.size() - 1); ++subset) {
    std::vector<Vec3> face;
    for (std::size_t i = 0; i + 1 < corners.size(); ++i) {
      if ((subset >> i & 1) != 0) face.push_back(corners[i]);
    }
    Mat3 edges = Mat3::Zero();
    for (int i = 0; i < std::ssize(face); ++i) edges.col(i) = face[i] - corners.back();
    Mat3 gram = edges.transpose() * edges;
    for (auto i = std::ssize(face); i < 3; ++i) gram(i, i) = 1;
    const Vec3 shares = gram.inverse() * (edges.transpose() * -corners.back());
    const Vec3 point = corners.back() + edges * shares;
    if (!(shares.minCoeff() >= 0 && shares.sum() <= 1 && point.norm() < best.norm())) continue;
    best = point;
    kept = face;
    kept.push_back(corners.back());
  }
  corners = kept;
  return best;
}

// Between a convex part and a world-aligned box, by Gilbert, Johnson and Keerthi. It errs high, and
// is 0 if they overlap.
inline double distance_between(const Part& part, const Vec3& centre, const Vec3& half) {
  const Part box = {.size = 2 * half, .position = centre};
  std::vector<Vec3> simplex;
  Vec3 nearest = farthest_point(part, upward(1)) - centre;
  for (int i = 0; i < 200; ++i) {
    if (simplex.size() == 4 || nearest.norm() < 1e-9) return 0;
    const Vec3 next = farthest_point(part, -nearest) - farthest_point(box, nearest);
    if (nearest.dot(nearest - next) < 1e-9 * nearest.norm()) break;
    simplex.push_back(next);
    const Vec3 closer = nearest_in_simplex(simplex);
    if (i > 0 && closer.norm() >= nearest.norm()) break;
    nearest = closer;
  }
  return nearest.norm();
}

}  // namespace reprise::test

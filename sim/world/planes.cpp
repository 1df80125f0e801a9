#include "sim/world/planes.hpp"

#include <algorithm>
#include <limits>
#include <numbers>
#include <span>

#include "sim/core/trig.hpp"

namespace reprise {
namespace {

// Planes that stay this close across a solid count as one. Parts saved in single precision would
// otherwise get a dozen each.
constexpr double plane_merge_distance = 1e-5;  // studs

// What single precision and coarse hull builders leave of a flat face.
constexpr double face_error = 1e-3;  // studs

// How far a prism's edges stand out from its cylinder, up to the largest number of sides.
constexpr double prism_error = 0.01;  // studs
constexpr int most_prism_sides = 256;

// Gives each direction the plane that just touches the points. So a hull that is flat, or not quite
// convex, still lies wholly behind its planes.
class PlaneCollector {
 public:
  PlaneCollector(std::span<const Vec3> points, const Bounds& bounds, std::vector<Plane>& planes)
      : points_(points),
        planes_(planes),
        first_(planes.size()),
        same_squared_(plane_merge_distance * plane_merge_distance /
                      (1 + (bounds.high - bounds.low).squaredNorm())) {}

  void add(const Vec3& direction) {
    const double squared = direction.squaredNorm();
    if (squared < 1e-30) return;
    const Vec3 normal = direction / std::sqrt(squared);
    if (is_known(normal)) return;
    double offset = std::numeric_limits<double>::lowest();
    for (const Vec3& point : points_) offset = std::max(offset, normal.dot(point));
    planes_.push_back({without_negative_zero(normal), offset});
  }

 private:
  bool is_known(const Vec3& normal) const {
    const Vec3 s = normal.cwiseAbs2();
    if (std::min({s.x() + s.y(), s.y() + s.z(), s.z() + s.x()}) < same_squared_) return true;
    return std::any_of(planes_.begin() + first_, planes_.end(), [&](const Plane& plane) {
      return (plane.normal - normal).squaredNorm() < same_squared_;
    });
  }

  std::span<const Vec3> points_;
  std::vector<Plane>& planes_;
  std::size_t first_;
  double same_squared_;
};

// Outward, for an edge of an outline that runs anticlockwise around the axis.
Vec3 outline_normal(const Vec3& edge, int axis) { return edge.cross(Vec3::Unit(axis)); }

// Andrew's monotone chain, on the points as seen along an axis.
void add_outline(std::vector<Vec3> points, int axis, PlaneCollector& collector) {
  const int u = (axis + 1) % 3;
  const int v = (axis + 2) % 3;
  for (Vec3& point : points) point[axis] = 0;
  std::ranges::sort(points, {}, [&](const Vec3& point) { return std::pair(point[u], point[v]); });
  std::vector<Vec3> chain;
  chain.reserve(points.size());
  for (int side = 0; side < 2; ++side) {
    chain.clear();
    for (const Vec3& point : points) {
      while (chain.size() > 1 &&
             outline_normal(chain.back() - chain.end()[-2], axis).dot(point - chain.back()) >= 0) {
        chain.pop_back();
      }
      chain.push_back(point);
    }
    for (std::size_t i = 1; i < chain.size(); ++i) {
      collector.add(outline_normal(chain[i] - chain[i - 1], axis));
    }
    std::ranges::reverse(points);
  }
}

// Around the unit cylinder, with a face toward each of its axes. Only one triangle of each face.
Mesh prism_for(double radius) {
  const double quarter = std::numbers::pi / 4 * std::sqrt(radius / (2 * prism_error));
  const std::uint32_t sides = std::clamp(4 * static_cast<int>(quarter + 1), 12, most_prism_sides);
  const double to_edge = 1 / sin_cos_degrees(180.0 / sides).cos;
  Mesh prism;
  prism.triangles = {{1, 3, 5}, {4, 2, 0}};
  for (std::uint32_t i = 0; i < sides; ++i) {
    const auto [sine, cosine] = sin_cos_degrees(360 * (i + 0.5) / sides);
    prism.vertices.emplace_back(-1, cosine * to_edge, sine * to_edge);
    prism.vertices.emplace_back(1, cosine * to_edge, sine * to_edge);
    prism.triangles.push_back({2 * i, 2 * ((i + 1) % sides), 2 * i + 1});
  }
  return prism;
}

// Of a point behind all the planes and within the bounds.
double depth_of(const Vec3& point, const Bounds& bounds, std::span<const Plane> planes) {
  double depth = std::min((point - bounds.low).minCoeff(), (bounds.high - point).minCoeff());
  for (const auto& [normal, offset] : planes) depth = std::min(depth, offset - normal.dot(point));
  return depth;
}

// Whether the planes enclose some room, and every triangle lies on them.
bool fit_the_mesh(std::span<const Plane> faces, const Bounds& bounds, const Mesh& mesh,
                  std::span<const Vec3> points) {
  Vec3 sum = Vec3::Zero();
  for (const auto& [a, b, c] : mesh.triangles) {
    const Vec3 middle = (points[a] + points[b] + points[c]) / 3;
    if (depth_of(middle, bounds, faces) > face_error) return false;
    sum += middle;
  }
  return depth_of(sum / static_cast<double>(mesh.triangles.size()), bounds, faces) > face_error;
}

[[gnu::flatten]] Faces append_mesh_planes(const Solid& solid, const Mesh& mesh,
                                          std::vector<Plane>& planes) {
  std::vector<Vec3> points;
  points.reserve(mesh.vertices.size());
  for (const Vec3& vertex : mesh.vertices) points.push_back(solid.to_world(vertex));
  const Bounds bounds = bounds_of(solid);
  PlaneCollector collector(points, bounds, planes);
  // Normals come from edges turned about the origin, which lose no digits on a distant part.
  const auto edge = [&](std::uint32_t from, std::uint32_t to) -> Vec3 {
    return solid.axes * (mesh.vertices[to] - mesh.vertices[from]).cwiseProduct(solid.scale);
  };
  const double handedness = solid.axes.col(0).cross(solid.axes.col(1)).dot(solid.axes.col(2));
  const std::size_t first = planes.size();
  for (const auto& [a, b, c] : mesh.triangles)
    collector.add(edge(a, b).cross(edge(a, c)) * handedness);
  const auto added = std::span(planes).subspan(first);
  const Faces faces = {added.size(),
                       solid.form != Form::hull || fit_the_mesh(added, bounds, mesh, points)};
  for (int axis = 0; axis < 3; ++axis) add_outline(points, axis, collector);
  return faces;
}

[[gnu::flatten]] void append_triangle_planes(const Solid& solid, std::vector<Plane>& planes) {
  const Triangle corners = solid.corners();
  const Vec3 normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
  PlaneCollector collector(corners, bounds_of(solid), planes);
  collector.add(normal);
  collector.add(-normal);
  for (int axis = 0; axis < 3; ++axis) {
    if (normal[axis] == 0) continue;
    for (int i = 0; i < 3; ++i) {
      const Vec3 edge = corners[(i + 1) % 3] - corners[i];
      collector.add(outline_normal(normal[axis] > 0 ? edge : Vec3(-edge), axis));
    }
  }
}

}  // namespace

Faces append_planes(const Solid& solid, std::vector<Plane>& planes) {
  const bool fills_bounds = solid.form == Form::block && (solid.axes.array() == 0).count() == 6;
  if (fills_bounds || solid.form == Form::ball) return {};
  if (solid.form == Form::triangle) {
    append_triangle_planes(solid, planes);
    return {};
  }
  if (solid.form == Form::cylinder)
    return append_mesh_planes(solid, prism_for(solid.scale.y()), planes);
  return append_mesh_planes(solid, *solid.mesh, planes);
}

}  // namespace reprise

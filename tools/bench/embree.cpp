#include <algorithm>
#include <cstring>

#include <embree4/rtcore.h>

#include "sim/core/trig.hpp"
#include "tools/bench/peers.hpp"

namespace reprise::bench {
namespace {

Mesh unit_cylinder() {
  constexpr std::uint32_t sides = 24;
  Mesh mesh;
  for (std::uint32_t i = 0; i < sides; ++i) {
    const auto [sine, cosine] = sin_cos_degrees(360.0 * i / sides);
    mesh.vertices.insert(mesh.vertices.end(), {{-1, cosine, sine}, {1, cosine, sine}});
    const std::uint32_t a = 2 * i;
    const std::uint32_t b = 2 * ((i + 1) % sides);
    mesh.triangles.insert(mesh.triangles.end(), {{a, b, a + 1}, {b, b + 1, a + 1}});
    if (a != 0 && b != 0)
      mesh.triangles.insert(mesh.triangles.end(), {{0, b, a}, {1, a + 1, b + 1}});
  }
  return mesh;
}

struct Soup {
  std::vector<std::array<float, 3>> vertices;
  std::vector<std::array<std::uint32_t, 3>> triangles;
  std::vector<std::array<float, 4>> balls;

  void add_vertex(const Vec3& studs) {
    const Eigen::Vector3f v = (studs * metres_per_stud).cast<float>();
    vertices.push_back({v.x(), v.y(), v.z()});
  }

  void add(const Solid& solid) {
    static const Mesh cylinder = unit_cylinder();
    const auto first = static_cast<std::uint32_t>(vertices.size());
    if (solid.form == Form::ball) {
      const Eigen::Vector3f c = (solid.centre * metres_per_stud).cast<float>();
      balls.push_back({c.x(), c.y(), c.z(), static_cast<float>(solid.scale.x() * metres_per_stud)});
    } else if (solid.form == Form::triangle) {
      for (const Vec3& corner : solid.corners()) add_vertex(corner);
      triangles.push_back({first, first + 1, first + 2});
    } else {
      const Mesh& mesh = solid.form == Form::cylinder ? cylinder : *solid.mesh;
      for (const Vec3& vertex : mesh.vertices) add_vertex(solid.to_world(vertex));
      for (const auto& [a, b, c] : mesh.triangles)
        triangles.push_back({first + a, first + b, first + c});
    }
  }
};

template <class T>
void set_buffer(RTCGeometry geometry, RTCBufferType type, RTCFormat format,
                const std::vector<T>& items) {
  void* buffer = rtcSetNewGeometryBuffer(geometry, type, 0, format, sizeof(T), items.size());
  std::memcpy(buffer, items.data(), items.size() * sizeof(T));
}

void attach(RTCScene scene, RTCGeometry geometry) {
  rtcCommitGeometry(geometry);
  rtcAttachGeometry(scene, geometry);
  rtcReleaseGeometry(geometry);
}

}  // namespace

struct Embree::Handles {
  RTCDevice device = rtcNewDevice("threads=1");
  RTCScene scene = rtcNewScene(device);
};

Embree::Embree(const Scene& scene) : handles_(std::make_unique<Handles>()) {
  Soup soup;
  for (const Solid& solid : collidable_solids(scene)) soup.add(solid);
  RTCGeometry triangles = rtcNewGeometry(handles_->device, RTC_GEOMETRY_TYPE_TRIANGLE);
  set_buffer(triangles, RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, soup.vertices);
  set_buffer(triangles, RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, soup.triangles);
  attach(handles_->scene, triangles);
  if (!soup.balls.empty()) {
    RTCGeometry balls = rtcNewGeometry(handles_->device, RTC_GEOMETRY_TYPE_SPHERE_POINT);
    set_buffer(balls, RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT4, soup.balls);
    attach(handles_->scene, balls);
  }
  rtcSetSceneBuildQuality(handles_->scene, RTC_BUILD_QUALITY_HIGH);
  rtcCommitScene(handles_->scene);
}

Embree::~Embree() {
  rtcReleaseScene(handles_->scene);
  rtcReleaseDevice(handles_->device);
}

void Embree::cast(std::span<const Probe> probes, std::span<double> distances) const {
  for (std::size_t i = 0; i < probes.size(); ++i) {
    const Eigen::Vector3f from = (probes[i].origin * metres_per_stud).cast<float>();
    const Eigen::Vector3f along = (probes[i].direction * metres_per_stud).cast<float>();
    RTCRayHit query;
    query.ray = {from.x(), from.y(), from.z(), 0, along.x(), along.y(), along.z(), 0, 1, ~0U, 0, 0};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    rtcIntersect1(handles_->scene, &query);
    const bool missed = query.hit.geomID == RTC_INVALID_GEOMETRY_ID;
    distances[i] = missed ? -1 : query.ray.tfar * probes[i].direction.norm();
  }
}

}  // namespace reprise::bench

// clang-format off
#include <Jolt/Jolt.h>  // Before its other headers.
// clang-format on

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include "sim/motion/substeps.hpp"
#include "tools/bench/peers.hpp"

namespace reprise::bench {
namespace {

float metres(double studs) { return static_cast<float>(studs * metres_per_stud); }
JPH::Vec3 metres(const Vec3& v) { return {metres(v.x()), metres(v.y()), metres(v.z())}; }
Vec3 studs(JPH::Vec3Arg v) { return Vec3(v.GetX(), v.GetY(), v.GetZ()) / metres_per_stud; }

JPH::Quat turn_of(const Mat3& axes) {
  const Eigen::Quaternionf q = Eigen::Quaterniond(axes).normalized().cast<float>();
  return {q.x(), q.y(), q.z(), q.w()};
}

JPH::ShapeSettings::ShapeResult shape_of(const Solid& solid) {
  const JPH::Vec3 half = metres(solid.scale);
  if (solid.form == Form::block) return JPH::BoxShapeSettings(half, 0).Create();
  if (solid.form == Form::ball) return JPH::SphereShapeSettings(half.GetX()).Create();
  if (solid.form == Form::cylinder)
    return JPH::CylinderShapeSettings(half.GetX(), half.GetY(), 0).Create();
  JPH::Array<JPH::Vec3> points;
  for (const Vec3& vertex : solid.mesh->vertices)
    points.push_back(metres(vertex.cwiseProduct(solid.scale)));
  return JPH::ConvexHullShapeSettings(points, 0).Create();
}

struct Registration {
  Registration() {
    JPH::RegisterDefaultAllocator();
    JPH::Factory::sInstance = new JPH::Factory;
    JPH::RegisterTypes();
  }
};

}  // namespace

class Jolt::Physics {
 public:
  explicit Physics(const Scene& place) : scene(place) {
    const std::vector<Solid> solids = collidable_solids(scene);
    const auto bodies =
        std::ranges::count_if(solids, [](const Solid& s) { return s.form != Form::triangle; });
    layers_.MapObjectToBroadPhaseLayer(0, JPH::BroadPhaseLayer(0));
    system_.Init(bodies + 1, 0, 1024, 1024, layers_, broad_filter_, pair_filter_);
    JPH::TriangleList triangles;
    for (const Solid& solid : solids) {
      // Jolt's cylinder stands along Y, and Roblox's lies along X.
      const Mat3 axes =
          solid.form == Form::cylinder ? Mat3(solid.axes(Eigen::all, {2, 0, 1})) : solid.axes;
      if (solid.form == Form::triangle) {
        const auto [a, b, c] = solid.corners();
        triangles.emplace_back(metres(a), metres(b), metres(c));
      } else {
        add(shape_of(solid), metres(solid.centre), turn_of(axes));
      }
    }
    if (!triangles.empty())
      add(JPH::MeshShapeSettings(triangles).Create(), JPH::Vec3::sZero(), JPH::Quat::sIdentity());
    system_.OptimizeBroadPhase();
    settings_.mShape = new JPH::CapsuleShape(metres(1.5), metres(1.0));
    settings_.mMaxSlopeAngle = JPH::DegreesToRadians(static_cast<float>(rules_.max_slope));
    update_.mStickToFloorStepDown = metres(upward(-rules_.step_height));
    update_.mWalkStairsStepUp = metres(upward(rules_.step_height));
  }

  void place(int i, const Vec3& root) {
    characters_[i] = new JPH::CharacterVirtual(&settings_, metres(body_centre(root)),
                                               JPH::Quat::sIdentity(), &system_);
    bodies_[i] = {.position = root};
  }

  // Velocities follow the same law as ours. Jolt leaves that to its caller.
  const Body& step(int i, const Order& order) {
    JPH::CharacterVirtual& character = *characters_[i];
    Body& body = bodies_[i];
    Vec3 level = order.dash ? Vec3(order.wish * dash_speed) : horizontal(body.velocity);
    double rise = body.grounded ? 0 : body.velocity.y() - gravity_ / 60;
    if (order.jump && body.grounded) rise = std::sqrt(2 * gravity_ * rules_.jump_height);
    if (order.launch) {
      level = horizontal(order.launch_velocity());
      rise = order.launch_velocity().y();
    }
    steer(level, order.wish * (order.dash ? dash_speed : rules_.walk_speed), rules_.control_gain,
          rise == 0 ? rules_.ground_acceleration : rules_.air_acceleration, 4);
    character.SetLinearVelocity(metres(level + upward(rise)));
    character.ExtendedUpdate(1.0F / 60, metres(upward(-gravity_)), update_, {}, {}, {}, {},
                             scratch_);
    const Vec3 root = studs(character.GetPosition()) - body_centre(Vec3::Zero());
    body.grounded =
        rise <= 0 && character.GetGroundState() == JPH::CharacterBase::EGroundState::OnGround;
    body.velocity = body.grounded ? level : Vec3((root - body.position) * 60);
    body.position = root;
    return body;
  }

  const Scene& scene;

 private:
  // A flat hull has no shape in Jolt, and is left out.
  void add(const JPH::ShapeSettings::ShapeResult& shape, JPH::Vec3Arg position, JPH::QuatArg turn) {
    if (!shape.IsValid()) return;
    system_.GetBodyInterface().CreateAndAddBody(
        {shape.Get(), position, turn, JPH::EMotionType::Static, 0}, JPH::EActivation::DontActivate);
  }

  CharacterRules rules_;
  double gravity_ = PhysicsRules().gravity;
  JPH::BroadPhaseLayerInterfaceTable layers_{1, 1};
  JPH::ObjectVsBroadPhaseLayerFilter broad_filter_;
  JPH::ObjectLayerPairFilter pair_filter_;
  JPH::PhysicsSystem system_;
  JPH::TempAllocatorImpl scratch_{16 << 20};
  JPH::CharacterVirtualSettings settings_;
  JPH::CharacterVirtual::ExtendedUpdateSettings update_;
  std::array<JPH::Ref<JPH::CharacterVirtual>, characters> characters_;
  std::array<Body, characters> bodies_;
};

Jolt::Jolt(const Scene& scene) {
  static const Registration once;
  physics_ = std::make_unique<Physics>(scene);
}

Jolt::~Jolt() = default;

Tally Jolt::play() { return bench::play(physics_->scene, *physics_); }

}  // namespace reprise::bench

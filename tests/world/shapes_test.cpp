#include <doctest/doctest.h>

#include "tests/support/near.hpp"
#include "tests/world/oracle.hpp"
#include "tests/world/scenes.hpp"

namespace reprise::test {
namespace {

// A cylinder meets boxes as a prism whose edges stand out by 0.01.
double box_tolerance(const Part& part) { return part.shape == Shape::cylinder ? 0.011 : 1e-4; }

// Calls check(part, world, start, motion) for paths that begin clear of one convex part.
void for_paths_at_parts(std::string_view purpose, auto check) {
  Random random(1, purpose);
  for (int i = 0; i < 1500; ++i) {
    const Part part = random_part(random, {Vec3::Constant(-300), Vec3::Constant(300)}, 12);
    const Vec3 start = part.position + random_within(random, 1).normalized() * 20;
    const Vec3 aim = part.position + random_within(random, 4);
    if (part.shape == Shape::mesh) continue;
    CAPTURE(i);
    check(part, world_of({part}, {octahedron()}), start, Vec3((aim - start) * 2));
  }
}

// By ternary search: the distance to a convex part is convex along a line.
double least_distance_along(const Part& part, const Vec3& start, const Vec3& motion,
                            const Vec3& half) {
  const auto at = [&](double share) {
    return distance_between(part, start + motion * share, half);
  };
  double low = 0;
  double high = 1;
  for (int i = 0; i < 12; ++i) {
    const double third = (high - low) / 3;
    if (at(low + third) < at(high - third)) {
      high -= third;
    } else {
      low += third;
    }
  }
  return at((low + high) / 2);
}

// Whether all of the part lies behind the plane, and some of it on the plane.
bool is_tangent(const Part& part, const Vec3& point, const Vec3& normal, double tolerance) {
  return std::abs(normal.dot(farthest_point(part, normal) - point)) <= tolerance;
}

TEST_CASE("a ray stops on the surface of every shape, or passes it by") {
  int hits = 0;
  for_paths_at_parts(
      "rays", [&](const Part& part, const World& world, const Vec3& start, const Vec3& motion) {
        const auto hit = world.raycast(start, motion, Filter::collidable);
        if (!hit) {
          REQUIRE(least_distance_along(part, start, motion, Vec3::Zero()) > 0);
          return;
        }
        ++hits;
        REQUIRE(distance_between(part, hit->position, Vec3::Zero()) < 1e-4);
        REQUIRE(is_tangent(part, hit->position, hit->normal, 1e-6));
        REQUIRE(hit->normal.dot(motion) < 0);
      });
  CHECK(hits > 200);
}

TEST_CASE("a box stops where it first touches every shape, or passes it by") {
  const Vec3 half = {1, 2.5, 0.5};
  int hits = 0;
  for_paths_at_parts(
      "boxes", [&](const Part& part, const World& world, const Vec3& start, const Vec3& motion) {
        const auto hit = world.sweep_box(start, half, motion, Filter::collidable);
        if (!hit) {
          REQUIRE(least_distance_along(part, start, motion, half) > 0);
          return;
        }
        ++hits;
        const Vec3 front = hit->position - hit->normal * hit->normal.cwiseAbs().dot(half);
        REQUIRE(distance_between(part, hit->position, half) < box_tolerance(part));
        REQUIRE(is_tangent(part, front, hit->normal, box_tolerance(part)));
        REQUIRE(hit->normal.dot(motion) < 0);
        REQUIRE(world.overlap_box(hit->position, half, Filter::collidable) == PartId::none);
      });
  CHECK(hits > 600);
}

TEST_CASE("a ball stops where it first touches every shape, or passes it by") {
  int hits = 0;
  for_paths_at_parts(
      "balls", [&](const Part& part, const World& world, const Vec3& start, const Vec3& motion) {
        const auto hit = world.sweep_ball(start, 1.5, motion, Filter::collidable);
        if (!hit) {
          REQUIRE(least_distance_along(part, start, motion, Vec3::Zero()) > 1.5);
          return;
        }
        ++hits;
        REQUIRE(distance_between(part, hit->position, Vec3::Zero()) == near(1.5, 1e-4));
        REQUIRE(is_tangent(part, hit->position - hit->normal * 1.5, hit->normal, 1e-6));
        REQUIRE(hit->normal.dot(motion) < 0);
      });
  CHECK(hits > 600);
}

TEST_CASE("overlaps and bounds are those of the true shape") {
  Random random(1, "overlaps");
  for_paths_at_parts("overlaps", [&](const Part& part, const World& world, const Vec3&,
                                     const Vec3&) {
    const Vec3 centre = part.position + random_within(random, 5);
    const double distance = distance_between(part, centre, {1, 2, 1});
    const bool overlaps = world.overlap_box(centre, {1, 2, 1}, Filter::collidable) == PartId{0};
    REQUIRE((overlaps ? distance < box_tolerance(part) : distance > 0));
    REQUIRE(world.bounds().high.x() == near(farthest_point(part, {1, 0, 0}).x(), 1e-9));
    REQUIRE(world.bounds(PartId{0}).low.y() == near(farthest_point(part, upward(-1)).y(), 1e-9));
    REQUIRE(world.sweep_ball(farthest_point(part, centre), 1, centre, Filter::collidable)
                .value()
                .distance == 0);
  });
}

TEST_CASE("touching is not overlapping, and does not stop a slide") {
  const World world = world_of({floor_part()});
  CHECK(world.overlap_box({0, 1, 0}, {1, 1, 1}, Filter::collidable) == PartId::none);
  CHECK(world.overlap_box({0, 0.999, 0}, {1, 1, 1}, Filter::collidable) == PartId{0});
  CHECK_FALSE(world.sweep_box({0, 1, 0}, {1, 1, 1}, {9, 0, 9}, Filter::collidable));
  CHECK_FALSE(world.sweep_ball({0, 1, 0}, 1, {9, 0, 9}, Filter::collidable));
  CHECK(world.sweep_box({0, 1, 0}, {1, 1, 1}, {9, -1, 9}, Filter::collidable).value().distance ==
        0);
  CHECK(world.sweep_box({0, 0, 0}, {1, 1, 1}, upward(9), Filter::collidable).value().distance == 0);
}

TEST_CASE("a part thinner than 0.05 collides as 0.05") {
  const World world = world_of({block({4, 0.001, 4}, {0, 0, 0})});
  CHECK(world.raycast({0, 1, 0}, upward(-2), Filter::collidable).value().distance ==
        near(0.975, 1e-12));
}

}  // namespace
}  // namespace reprise::test

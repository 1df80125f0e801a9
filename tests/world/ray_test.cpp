#include <doctest/doctest.h>

#include "tests/support/near.hpp"
#include "tests/world/scenes.hpp"

namespace reprise::test {
namespace {

Part target() { return block({2, 2, 2}, {0, 0, -10}); }

std::optional<Hit> cast_ahead(const Part& part, const Vec3& origin = Vec3::Zero(),
                              double range = 100) {
  return world_of({part}).raycast(origin, {0, 0, -range}, Filter::queryable);
}

// Studio's figures have two decimals.
bool hits_at(const std::optional<Hit>& hit, const Vec3& position, const Vec3& normal) {
  return hit && (hit->position - position).lpNorm<Eigen::Infinity>() <= 0.005 &&
         (hit->normal - normal).lpNorm<Eigen::Infinity>() <= 0.005;
}

// Recorded in Roblox Studio 0.742 by AsyncFinn/rook (conformance/expected/physics/queries.txt).
TEST_SUITE("rays as recorded in Studio") {
  TEST_CASE("a part is hit unless both CanCollide and CanQuery are off") {
    Part part = target();
    CHECK(hits_at(cast_ahead(part), {0, 0, -9}, {0, 0, 1}));
    part.transparency = 1;
    CHECK(hits_at(cast_ahead(part), {0, 0, -9}, {0, 0, 1}));
    part.can_query = false;
    CHECK(hits_at(cast_ahead(part), {0, 0, -9}, {0, 0, 1}));
    part.can_collide = false;
    CHECK_FALSE(cast_ahead(part));
    part.can_query = true;
    CHECK(hits_at(cast_ahead(part), {0, 0, -9}, {0, 0, 1}));
  }

  TEST_CASE("the direction's length is the range, up to 15,000") {
    CHECK_FALSE(cast_ahead(target(), Vec3::Zero(), 5));
    CHECK(cast_ahead(block({2, 2, 2}, {0, 0, -14'999}), Vec3::Zero(), 100'000));
    CHECK_FALSE(cast_ahead(block({2, 2, 2}, {0, 0, -15'002}), Vec3::Zero(), 100'000));
  }

  TEST_CASE("a ray passes the part that it starts in or on") {
    CHECK_FALSE(cast_ahead(target(), {0, 0, -10}));
    CHECK_FALSE(cast_ahead(target(), {0, 0, -9}));
    const World world = world_of({block({4, 4, 4}, {0, 0, 0}), block({4, 4, 4}, {0, 0, -3})});
    const auto hit = world.raycast({0, 0, 0}, {0, 0, -100}, Filter::queryable);
    REQUIRE(hits_at(hit, {0, 0, -1}, {0, 0, 1}));
    CHECK(hit->part == PartId{1});
  }

  TEST_CASE("a ball is round") {
    const Part ball = shaped(Shape::ball, {4, 4, 4}, {0, 0, -10});
    CHECK(hits_at(cast_ahead(ball, {1, 0, 0}), {1, 0, -8.27}, {0.5, 0, 0.87}));
    CHECK_FALSE(cast_ahead(ball, {1.9, 1.9, 0}));
  }

  TEST_CASE("a wedge slopes down toward -Z") {
    const World world = world_of({shaped(Shape::wedge, {2, 2, 2}, {0, 0, 0})});
    CHECK(hits_at(world.raycast({0, 10, 0.9}, upward(-100), Filter::queryable), {0, 0.9, 0.9},
                  {0, 0.71, -0.71}));
  }
}

TEST_CASE("each filter sees its own parts") {
  std::vector<Part> parts;
  for (int i = 1; i <= 4; ++i) parts.push_back(block({2, 2, 2}, {0, 0, -10.0 * i}));
  parts[0].can_collide = parts[2].can_collide = false;
  parts[2].kills = true;
  const auto first_seen = [&](Filter filter) {
    return static_cast<int>(world_of(parts).raycast({0, 0, 0}, {0, 0, -100}, filter).value().part);
  };
  CHECK(first_seen(Filter::queryable) == 0);
  CHECK(first_seen(Filter::collidable) == 1);
  CHECK(first_seen(Filter::burstable) == 1);
  CHECK(first_seen(Filter::lethal) == 2);
  parts[3].destroyable = true;
  CHECK(first_seen(Filter::burstable) == 3);
}

TEST_CASE("a ray from inside meets a mesh, which is a surface, but not a hull") {
  Part part = shaped(Shape::mesh, {8, 8, 8}, {0, 0, 0});
  part.model = 0;
  const auto hit =
      world_of({part}, {octahedron()}).raycast({1, 1, 0}, {0, 0, -9}, Filter::queryable);
  CHECK(hits_at(hit, {1, 1, -2}, Vec3(-1, -1, 1).normalized()));
  part.shape = Shape::hulls;
  CHECK_FALSE(world_of({part}, {octahedron()}).raycast({1, 1, 0}, {0, 0, -9}, Filter::queryable));
}

TEST_CASE("a ray that starts in one hull of a union passes the others") {
  Model pair = octahedron();
  pair.pieces.push_back(pair.pieces[0]);
  for (Vec3& vertex : pair.pieces[1].vertices) vertex.z() -= 1.5;
  Part part = shaped(Shape::hulls, pair.size, {0, 0, 0});
  part.model = 0;
  const World world = world_of({part, target()}, {pair});
  CHECK(world.raycast({0, 0.1, 0}, {0, 0, -20}, Filter::queryable).value().part == PartId{1});
  CHECK(world.raycast({0, 0.1, 5}, {0, 0, -20}, Filter::queryable).value().distance ==
        near(4.1, 1e-9));
}

TEST_CASE("a ray meets a dented hull in its dent") {
  constexpr int side = 12;
  const auto height = [](double x) { return 1 + std::abs(x - side / 2.0) / 2; };
  Mesh valley;
  for (std::uint32_t x = 0; x <= side; ++x) {
    for (std::uint32_t z = 0; z <= side; ++z) {
      const std::uint32_t at = x * (side + 1) + z;
      valley.vertices.emplace_back(x, height(x), z);
      if (x == side || z == side) continue;
      valley.triangles.push_back({at, at + 1, at + side + 2});
      valley.triangles.push_back({at, at + side + 2, at + side + 1});
    }
  }
  Part part = shaped(Shape::hulls, {2, 2, 2}, {0, 0, 0});
  part.model = 0;
  const World world = world_of({part}, {{{valley}, Vec3::Ones()}});
  for (int i = 1; i < 10 * side; ++i) {
    const double x = i / 10.0;
    const auto hit = world.raycast({2 * x, 30, 0.1 * i}, upward(-40), Filter::queryable);
    REQUIRE(hit.value().position.y() == near(2 * height(x), 1e-9));
  }
}

TEST_CASE("no ray slips through the edges of a mesh") {
  Part part = shaped(Shape::mesh, {7, 9, 11}, {3, 4, 5}, {20, 30, 40});
  part.model = 0;
  const World world = world_of({part}, {octahedron()});
  for (int i = 0; i <= 1000; ++i) {
    const Vec3 on_edge = Vec3(3.5 * i, 4.5 * (1000 - i), 0) / 1000;
    REQUIRE(world.raycast(part.position, part.rotation * on_edge * 2, Filter::queryable));
  }
}

TEST_CASE("an empty world and a ray of no length give misses") {
  CHECK_FALSE(world_of({}).raycast({0, 0, 0}, {0, -1, 0}, Filter::queryable));
  CHECK_FALSE(world_of({}).sweep_box({0, 0, 0}, {1, 1, 1}, {0, -1, 0}, Filter::queryable));
  CHECK_FALSE(cast_ahead(target(), Vec3::Zero(), 0));
}

}  // namespace
}  // namespace reprise::test

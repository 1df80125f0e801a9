#include "sim/world/index.hpp"

#include <doctest/doctest.h>

#include "tests/world/scenes.hpp"

namespace reprise::test {
namespace {

// Small parts, a dense cluster, a tower, huge plates, a far lobby, and exact copies for ties.
std::vector<Part> awkward_parts(Random& random) {
  std::vector<Part> parts = {floor_part()};
  const auto scatter = [&](int count, const Vec3& centre, const Vec3& half, double largest) {
    for (int i = 0; i < count; ++i)
      parts.push_back(random_part(random, {centre - half, centre + half}, largest));
  };
  scatter(200, {0, 5, 0}, {100, 5, 100}, 12);
  scatter(100, {20, 3, 20}, {2, 2, 2}, 0.5);
  scatter(60, {-40, 400, 0}, {3, 400, 3}, 20);
  scatter(4, {0, -900, 0}, {900, 100, 900}, 2048);
  scatter(12, {500'000, 0, 5000}, {20, 5, 20}, 10);
  for (int i = 0; i < 40; ++i) parts.push_back(parts[random.below(350)]);
  for (Part& part : parts) part.can_collide = random.chance(0.9);
  return parts;
}

bool same_hit(const std::optional<Hit>& a, const std::optional<Hit>& b) {
  if (!a || !b) return !a && !b;
  return a->part == b->part && a->distance == b->distance && a->position == b->position &&
         a->normal == b->normal;
}

std::optional<Hit> ask_each(const std::vector<World>& singles, auto query) {
  std::optional<Hit> first;
  for (std::size_t i = 0; i < singles.size(); ++i) {
    const std::optional<Hit> hit = query(singles[i]);
    if (!hit || (first && first->distance <= hit->distance)) continue;
    first = hit;
    first->part = static_cast<PartId>(i);
  }
  return first;
}

TEST_CASE("the index gives the bits that asking every part gives") {
  Random random(1, "index");
  const std::vector<Part> parts = awkward_parts(random);
  const World world = world_of(parts, {octahedron()});
  std::vector<World> singles;
  singles.reserve(parts.size());
  for (const Part& part : parts) singles.push_back(world_of({part}, {octahedron()}));
  int hits = 0;
  for (int i = 0; i < 2000; ++i) {
    const Vec3 near_part = parts[random.below(static_cast<int>(parts.size()))].position;
    const Vec3 start = near_part + random_within(random, i % 4 < 2 ? 3 : 30);
    Vec3 motion = near_part - start + random_within(random, 2);
    if (i % 3 == 0) motion = upward(motion.y());
    if (i % 6 == 0) motion = upward(-std::abs(motion.y()));
    if (i % 5 == 0) motion = horizontal(motion);
    motion *= i % 7 == 0 ? 300 : 1.5;
    const Filter filter = random.chance(0.5) ? Filter::collidable : Filter::queryable;
    const auto ray = [&](const World& w) { return w.raycast(start, motion, filter); };
    const auto box = [&](const World& w) {
      return w.sweep_box(start, {1, 2.5, 1}, motion, filter);
    };
    const auto ball = [&](const World& w) { return w.sweep_ball(start, 1, motion, filter); };
    CAPTURE(i);
    REQUIRE(same_hit(ray(world), ask_each(singles, ray)));
    REQUIRE(same_hit(box(world), ask_each(singles, box)));
    REQUIRE(same_hit(ball(world), ask_each(singles, ball)));
    hits += ray(world).has_value();
  }
  CHECK(hits > 700);
}

TEST_CASE("each kind of processor gives the same bits") {
  Random random(1, "processors");
  const auto map =
      std::make_shared<const Map>(Map{.parts = awkward_parts(random), .models = {octahedron()}});
  const Index portable(map, Simd::portable);
  for (const Simd simd : {Simd::avx2, Simd::avx512}) {
    if (simd > best_simd()) continue;
    const Index wide(map, simd);
    for (int i = 0; i < 20'000; ++i) {
      const Vec3 origin = map->parts[i % map->parts.size()].position + random_within(random, 9);
      const Vec3 direction = random_within(random, 200);
      const auto hit = raycast(wide, origin, direction, Filter::collidable);
      if (!same_hit(hit, raycast(portable, origin, direction, Filter::collidable))) FAIL("ray ", i);
    }
  }
}

TEST_CASE("a sieve changes no sweep") {
  Random random(1, "sieve");
  int contacts = 0;
  for (int i = 0; i < 100; ++i) {
    const Vec3 centre = random_within(random, i % 2 == 0 ? 10 : 900'000);
    const Vec3 size = Vec3::Constant(random.between(1, i % 3 == 0 ? 1000 : 10));
    const Part drum = shaped(Shape::cylinder, size, centre, random_within(random, 180));
    const Index index(std::make_shared<const Map>(Map{.parts = {drum}}), Simd::portable);
    const Brush sifted = index.brush(0);
    REQUIRE(sifted.sieves != nullptr);
    MovingBox box = {.centre = centre + size, .half = {1, 2.5, 1}, .skin = 0.01 * (i % 5)};
    for (int step = 0; step < 200; ++step) {
      box.motion = step % 4 == 0 ? Vec3(centre - box.centre) : random_within(random, 1);
      const std::optional<Contact> fast = sweep(box, sifted);
      const std::optional<Contact> slow = sweep(box, {sifted.bounds, sifted.planes});
      REQUIRE(fast.has_value() == slow.has_value());
      box.centre += box.motion * (slow ? slow->fraction : 1);
      if (!slow) continue;
      REQUIRE((fast->fraction == slow->fraction && fast->normal == slow->normal));
      ++contacts;
    }
  }
  CHECK(contacts > 5000);
}

TEST_CASE("the index loses no ray that runs along a face or ends on one") {
  std::vector<Part> tiles;
  tiles.reserve(900);
  for (int row = 0; row < 30; ++row) {
    for (int column = 0; column < 30; ++column)
      tiles.push_back(block({2, 2, 2}, {999'000.25 + 2 * column, -1, 2.0 * row}));
  }
  const World world = world_of(tiles);
  for (int i = 0; i < 30; ++i) {
    const Vec3 over_corner = {999'001.25 + 2 * i, 7, 1.0 + 2 * i};
    CHECK(world.raycast(over_corner, upward(-7), Filter::collidable).value().part ==
          PartId{31 * i});
  }
}

TEST_CASE("thousands of parts in one place, or at doubling distances, are all found") {
  std::vector<Part> parts(50'000, block({2, 2, 2}, {0, 0, 0}));
  for (int i = 2; i < 20; ++i) parts.push_back(block({2, 2, 2}, {1.0 * (1 << i), 0, 0}));
  const World world = world_of(parts);
  CHECK(world.overlap_box({0, 0, 0}, {1, 1, 1}, Filter::collidable) == PartId{0});
  CHECK(world.raycast({0.5, 9, 0}, upward(-9), Filter::collidable).value().part == PartId{0});
  for (int i = 2; i < 20; ++i) {
    CHECK(world.overlap_box({1.0 * (1 << i), 0, 0}, {1, 1, 1}, Filter::collidable) ==
          PartId{49'998 + i});
  }
}

}  // namespace
}  // namespace reprise::test

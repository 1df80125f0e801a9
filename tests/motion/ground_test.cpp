#include "tests/motion/walker.hpp"

namespace reprise::test {
namespace {

// From z = -5 on.
Part platform(double height) { return block({400, height, 200}, {0, height / 2, -105}); }

// Rises from z = -5 toward -Z, for 100 along the slope.
Part ramp(double degrees) {
  const auto [sine, cosine] = sin_cos_degrees(degrees);
  return shaped(Shape::wedge, {400, 100 * sine, 100 * cosine}, {0, 50 * sine, -5 - 50 * cosine},
                {0, 180, 0});
}

TEST_CASE("a body walks up and down 2 studs without slowing, and is stopped by 2.5") {
  Walker on_the_flat(world_of({floor_part()}));
  on_the_flat.run(ahead(), 60);
  for (const double yaw : {0.0, 17.0, 45.0, 200.0}) {
    Walker walker(world_of({floor_part(), turned(platform(2), yaw)}));
    for (int tick = 0; tick < 120; ++tick) {
      walker.run(toward(facing_of(tick < 60 ? yaw : yaw + 180)));
      REQUIRE(walker.body.grounded);
      if (tick != 59) continue;
      CHECK(walker.body.position.y() == 5);
      CHECK(horizontal(walker.body.position).norm() == near(-on_the_flat.body.position.z(), 1e-9));
    }
    CHECK(walker.body.position.y() == 3);

    Walker stopped(world_of({floor_part(), turned(platform(2.5), yaw)}));
    stopped.run(toward(facing_of(yaw)), 60);
    CHECK(stopped.body.position.y() == 3);
    CHECK(stopped.body.velocity.norm() < 1e-6);
  }
}

TEST_CASE("a drop of 2.5 is a fall") {
  Walker walker(world_of({floor_part(), platform(2.5)}), {0, 5.5, -5});
  walker.run(toward({0, 0, 1}), 6);
  CHECK_FALSE(walker.body.grounded);
}

TEST_CASE("a step is taken at a crawl, along a wall, under a lintel and in layers") {
  Walker crawler(world_of({floor_part(), platform(1)}), {0, 3, -3.9});
  crawler.run({.wish = {0, 0, -1}, .speed_factor = 0.002}, 300);
  CHECK(crawler.body.position.y() == 4);

  Walker hugger(world_of({floor_part(), platform(1), block({2, 20, 99}, {2, 10, 0})}));
  hugger.run(toward({1, 0, -1}), 60);
  CHECK(hugger.body.position.z() < -11);

  Walker stooper(world_of({floor_part(), platform(0.5), block({20, 2, 2}, {0, 6.6, -6})}));
  stooper.run(ahead(), 60);
  CHECK(stooper.body.position.z() < -15);

  std::vector<Part> layers = {floor_part()};
  for (int i = 0; i < 12; ++i) {
    layers.push_back(block({20, 0.25, 99}, {0, 0.125 + 0.25 * i, -55 - 0.001 * i}));
    Walker walker(world_of(layers));
    walker.run(ahead(), 60);
    CHECK(walker.body.position.y() == (i < 8 ? 3.25 + 0.25 * i : 3));
  }
}

TEST_CASE("walking speed is measured along the slope, up and down") {
  for (const double degrees : {5.0, 30.0, 60.0, 88.0}) {
    CAPTURE(degrees);
    Walker walker(world_of({floor_part(), ramp(degrees)}));
    walker.run(ahead(), 120);
    for (const Vec3& wish : {Vec3(0, 0, -1), Vec3(0, 0, 1), Vec3(1, 0, -1), Vec3(1, 0, 0)}) {
      walker.run(toward(wish), 10);
      const Vec3 from = walker.body.position;
      walker.run(toward(wish), 30);
      CHECK(walker.body.standing_on == PartId{1});
      CHECK((walker.body.position - from).norm() == near(8, 0.01));
      CHECK(walker.body.velocity.norm() == near(16, 1e-6));
    }
    walker.run({}, 20);
    const Body resting = walker.body;
    walker.run({}, 100);
    CHECK(same_body(walker.body, resting));
  }
}

TEST_CASE("a slope above max_slope is a wall to walk along and slide down") {
  Walker walker(world_of({floor_part(), ramp(30)}), upward(3), {.max_slope = 20});
  walker.run(toward({1, 0, -1}), 120);
  CHECK(walker.body.grounded);
  CHECK(walker.body.position.y() == 3);
  CHECK(walker.body.position.x() > 22);
  walker.run({.wish = {0, 0, -1}, .jump = true});
  walker.run(ahead(), 240);
  CHECK(walker.body.position.y() == 3);

  Walker at_limit(world_of({floor_part(), ramp(30)}), upward(3), {.max_slope = 30});
  at_limit.run(ahead(), 120);
  CHECK(at_limit.body.position.y() > 15);
}

TEST_CASE("a body walks over a ball and a lying cylinder") {
  for (const Shape shape : {Shape::ball, Shape::cylinder}) {
    Walker walker(world_of({floor_part(), shaped(shape, {20, 20, 20}, {0, -4, -15})}));
    double highest = 0;
    for (int tick = 0; tick < 180; ++tick) {
      walker.run(ahead());
      REQUIRE(walker.body.grounded);
      highest = std::max(highest, walker.body.position.y());
    }
    CHECK(highest == near(9, 1e-9));
    CHECK(walker.body.position.z() < -40);
  }
}

TEST_CASE("a body turns toward its wish exponentially, the short way, unless its facing is held") {
  Walker walker(world_of({floor_part()}));
  walker.run({.wish = {-1, 0, 0}, .holds_facing = true}, 5);
  CHECK(walker.body.yaw == 0);
  walker.run(toward({-1, 0, 0}), 6);
  CHECK(walker.body.yaw == near(90 * (1 - std::exp(-0.877)), 1e-9));
  walker.body.yaw = 170;
  walker.run(toward(facing_of(-170)), 2);
  CHECK(walker.body.yaw > 170);
  walker.run(toward(facing_of(-170)), 200);
  CHECK(walker.body.yaw == near(-170, 1e-12));
}

TEST_CASE("a body climbs a truss at 0.7 of its speed, hangs on, and gets onto the top") {
  for (const double yaw : {0.0, 30.0}) {
    const Part truss = shaped(Shape::truss, {2, 20, 2}, {0, 10, -4});
    Walker walker(world_of({floor_part(), turned(truss, yaw), turned(platform(21), yaw)}));
    const Drive at_truss = toward(facing_of(yaw + 5));
    walker.run(at_truss, 30);
    const double from = walker.body.position.y();
    walker.run(at_truss, 60);
    CHECK(walker.body.position.y() - from == near(11.2, 1e-9));
    walker.run({}, 60);
    CHECK(walker.body.position.y() - from == near(11.2, 1e-9));
    Walker quitter = walker;
    quitter.run(toward(-at_truss.wish), 60);
    CHECK(quitter.body.position.y() == 3);
    walker.run(at_truss, 90);
    CHECK(walker.body.standing_on == PartId{2});
  }
}

TEST_CASE("a lethal part is noticed underfoot, beside a body and in passing") {
  const auto notices = [](Part lava, const Drive& drive) {
    lava.kills = true;
    Walker walker(world_of({floor_part(), lava}));
    bool touched = false;
    for (int tick = 0; tick < 60; ++tick) touched |= walker.run(drive).touched_lethal_part;
    return touched;
  };
  Part curtain = block({20, 20, 0.05}, {0, 10, -20});
  curtain.can_collide = false;
  CHECK(notices(curtain, {.mover = Mover{{0, 3, -50}, 30}}));
  CHECK_FALSE(notices(curtain, ahead()));
  CHECK(notices(platform(9), ahead()));
  CHECK(notices(block({4, 1, 4}, {0, -0.5, -9}), ahead()));
  CHECK_FALSE(notices(block({4, 1, 4}, {0, -0.6, -9}), ahead()));
}

TEST_CASE("a body that starts inside a solid takes a short way out, and not through the floor") {
  CHECK(Walker(world_of({floor_part()}), upward(0)).body.position == upward(3));
  CHECK(Walker(world_of({block({99, 1, 99}, {0, -0.5, 0})}), upward(-1)).body.position ==
        upward(3));
  const Walker in_wall(world_of({floor_part(), block({2, 50, 99}, {0.5, 25, 0})}));
  CHECK(in_wall.body.position == Vec3(-1.5, 3, 0));

  Walker moved(world_of({floor_part(), shaped(Shape::ball, {30, 30, 30}, {50, 0, 0})}));
  moved.body.position = {50, 9, 0};
  moved.run({});
  CHECK(moved.body.position.y() == near(18, 1e-6));
}

}  // namespace
}  // namespace reprise::test

#include <algorithm>

#include "sim/core/limits.hpp"
#include "tests/motion/walker.hpp"

namespace reprise::test {
namespace {

struct Flight {
  double apex = 0;
  double seconds = 0;
  double range = 0;
};

Flight fly_superjump(double tau, double air_acceleration) {
  Walker walker(world_of({floor_part()}), upward(3), {.air_acceleration = air_acceleration});
  launch(walker.body, {0, 20 * tau, -35 * tau});
  double apex = 0;
  for (int tick = 0; tick < 200; ++tick) {
    if (const auto down = walker.run({}).touch_down) {
      CHECK(down->position.y() == 3);
      CHECK(down->part == PartId{0});
      return {apex, (tick + down->fraction) / 60, -down->position.z()};
    }
    apex = std::max(apex, walker.body.position.y() - 3);
  }
  return {};
}

Drive dash_to(const Vec3& goal) { return {.mover = Mover{goal, 30}}; }

TEST_CASE("a launch has the apex, air time and range of the motion model") {
  struct Row {
    double tau, apex, seconds, range, ballistic_range;
  };
  for (const Row& row : {Row{3, 9.05, 0.61, 37.2, 63.9}, Row{4, 16.14, 0.81, 66.3, 113.7},
                         Row{5, 25.28, 1.02, 103.7, 177.9}, Row{6, 36.45, 1.22, 149.4, 256.4},
                         Row{7, 49.66, 1.43, 203.5, 349.1}}) {
    const Flight flight = fly_superjump(row.tau, 143);
    CHECK(flight.apex == near(row.apex, 0.02));
    CHECK(flight.seconds == near(row.seconds, 1.0 / 60));
    CHECK(flight.range == near(row.range, 0.6));
    CHECK(fly_superjump(row.tau, 0).range == near(row.ballistic_range, 0.6));
  }
}

TEST_CASE("a mover comes within 0.55 of a goal 50 ahead in its fourteenth tick") {
  Walker walker(world_of({floor_part()}));
  double fastest = 0;
  for (int tick = 1; tick <= 14; ++tick) {
    walker.run(dash_to({0, 3, -50}));
    fastest = std::max(fastest, walker.body.velocity.norm());
    CHECK((walker.body.position.z() < -49.45) == (tick == 14));
    CHECK(walker.body.grounded);
  }
  CHECK(fastest > 500);
}

TEST_CASE("a mover holds a body up, keeps to its cap, crosses a kerb and slides along a wall") {
  Walker airborne(world_of({floor_part()}), upward(20));
  airborne.run({.mover = Mover{{0, 20, -50}, 30, 150}}, 6);
  CHECK(airborne.body.position.y() == 20);
  CHECK(airborne.body.velocity.norm() == near(150, 1e-9));

  Walker walker(world_of(
      {floor_part(), block({99, 1, 2}, {0, 0.5, -10}), block({200, 20, 2}, {0, 10, -31})}));
  walker.run(dash_to({30, 3, -40}), 30);
  CHECK(walker.body.position.x() == near(30, 0.01));
  CHECK(walker.body.position.y() == 3);
  CHECK(walker.body.position.z() == near(-29, 0.002));
}

TEST_CASE("a mover that meets a steep slope leaves no speed to run up it with") {
  Walker walker(
      world_of({floor_part(), shaped(Shape::wedge, {99, 80, 20}, {0, 40, -15}, {0, 180, 0})}));
  walker.run(dash_to({0, 3, -50}), 24);
  CHECK(walker.body.position.y() > 10);
  CHECK(walker.body.velocity.norm() < 10);
}

TEST_CASE("a ceiling ends a jump") {
  Walker walker(world_of({floor_part(), block({20, 1, 20}, {0, 7.5, 0})}));
  walker.run({.jump = true}, 3);
  CHECK(walker.body.position.y() == near(5, 1e-9));
  CHECK(walker.body.velocity.y() == 0);
  walker.run({}, 10);
  CHECK(walker.body.grounded);
}

TEST_CASE("a place that uses JumpPower takes off at 1.06 times it") {
  Walker walker(world_of({floor_part()}), upward(3), {.use_jump_power = true}, {.tick_rate = 240});
  walker.run({.jump = true});
  CHECK(walker.body.velocity.y() == near(53, 1e-9));
}

TEST_CASE("a pinned body stays where it is, even in the air") {
  Walker walker(world_of({floor_part()}), upward(9));
  launch(walker.body, {5, 5, 5});
  walker.run({.wish = {1, 0, 0}, .pinned = true}, 9);
  CHECK(same_body(walker.body, {.position = upward(9)}));
}

TEST_CASE("speed is capped, and a thin floor holds at that speed") {
  Walker walker(world_of({block({9, 0.05, 9}, {0, -0.025, 0})}), upward(5000));
  launch(walker.body, upward(-1e9));
  walker.run({});
  CHECK(walker.body.velocity.y() == near(-limits::speed, 1e-6));
  walker.run({}, 20);
  CHECK(walker.body.position.y() == 3);
}

TEST_CASE("a body is grounded from the start only if it rests on the ground") {
  CHECK(Walker(world_of({floor_part()})).body.standing_on == PartId{0});
  CHECK_FALSE(Walker(world_of({floor_part()}), upward(3.5)).body.grounded);
  Walker thrown(world_of({floor_part()}));
  thrown.body.velocity = upward(10);
  thrown.controller.settle(thrown.world, thrown.body);
  CHECK_FALSE(thrown.body.grounded);
}

}  // namespace
}  // namespace reprise::test

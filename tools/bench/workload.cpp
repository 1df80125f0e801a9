#include "tools/bench/workload.hpp"

#include "sim/core/random.hpp"
#include "sim/core/trig.hpp"
#include "sim/motion/controller.hpp"

namespace reprise::bench {
namespace {

std::vector<Order> make_orders() {
  Random random(1, "orders");
  std::vector<Order> orders;
  for (int tick = 0; tick < ticks; ++tick) {
    for (int i = 0; i < characters; ++i) {
      const bool turns = tick == 0 || random.chance(1.0 / 60);
      const Vec3 wish = turns ? facing_of(random.between(0, 360)) : orders.end()[-characters].wish;
      const int phase = tick + 73 * i;
      orders.push_back({wish, phase % 120 == 0, (phase + 170) % 240 < 15, phase % 600 == 330});
    }
  }
  return orders;
}

class OwnCharacters {
 public:
  explicit OwnCharacters(const World& world)
      : world_(world), controllers_(characters, Controller({}, {})), bodies_(characters) {}

  void place(int i, const Vec3& root) {
    bodies_[i] = {.position = root};
    controllers_[i].settle(world_, bodies_[i]);
  }

  const Body& step(int i, const Order& order) {
    Body& body = bodies_[i];
    if (order.dash) body.velocity = order.wish * dash_speed + upward(body.velocity.y());
    if (order.launch) launch(body, order.launch_velocity());
    drive_.wish = order.wish;
    drive_.speed_factor = order.dash ? dash_speed / CharacterRules().walk_speed : 1;
    drive_.jump = order.jump;
    controllers_[i].move(world_, drive_, body);
    return body;
  }

 private:
  const World& world_;
  std::vector<Controller> controllers_;
  std::vector<Body> bodies_;
  Drive drive_;
};

}  // namespace

const std::vector<Order>& standard_orders() {
  static const std::vector<Order> orders = make_orders();
  return orders;
}

Tally play_in_reprise(const Scene& scene) {
  OwnCharacters own(scene.world);
  return play(scene, own);
}

void cast_in_reprise(const World& world, std::span<const Probe> probes,
                     std::span<double> distances) {
  for (std::size_t i = 0; i < probes.size(); ++i) {
    const auto hit = world.raycast(probes[i].origin, probes[i].direction, Filter::collidable);
    distances[i] = hit ? hit->distance : -1;
  }
}

}  // namespace reprise::bench

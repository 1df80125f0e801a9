// Eight characters who turn about once a second, jump every 2 s, dash every 4 s and are launched
// every 10 s. Every engine gets the same orders.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sim/motion/body.hpp"
#include "tools/bench/scene.hpp"

namespace reprise::bench {

constexpr int characters = 8;
constexpr int ticks = 3600;
constexpr double dash_speed = 100;

struct Order {
  Vec3 wish;
  bool jump;
  bool dash;
  bool launch;

  Vec3 launch_velocity() const { return wish * 175 + upward(100); }
};

// By tick, then by character.
const std::vector<Order>& standard_orders();

// What the engines must agree on.
struct Tally {
  double grounded_share = 0;
  double mean_speed = 0;
  std::vector<Vec3> ends;
};

// An engine has place(i, root) and step(i, order), which returns the character's Body.
Tally play(const Scene& scene, auto& engine) {
  // A character that falls this far below where it started begins anew elsewhere.
  constexpr double longest_fall = 60;
  std::size_t next_spot = 0;
  std::vector<Vec3> roots(characters, Vec3::Zero());
  std::vector<double> lowest(characters);
  const auto place = [&](int i) {
    roots[i] = scene.spots[next_spot++ % scene.spots.size()];
    lowest[i] = roots[i].y() - longest_fall;
    engine.place(i, roots[i]);
  };
  for (int i = 0; i < characters; ++i) place(i);
  int grounded = 0;
  double distance = 0;
  const Order* order = standard_orders().data();
  for (int tick = 0; tick < ticks; ++tick) {
    for (int i = 0; i < characters; ++i) {
      const Body& body = engine.step(i, *order++);
      grounded += body.grounded;
      distance += horizontal(body.position - roots[i]).norm();
      roots[i] = body.position;
      if (roots[i].y() < lowest[i]) place(i);
    }
  }
  return {1.0 * grounded / (ticks * characters), 60 * distance / (ticks * characters), roots};
}

Tally play_in_reprise(const Scene& scene);

// The distance of each ray's hit, or -1.
void cast_in_reprise(const World& world, std::span<const Probe> probes,
                     std::span<double> distances);

}  // namespace reprise::bench

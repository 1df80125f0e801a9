// Holds a Superjump for its full 4 s on a flat floor, and prints how far it goes.
#include <cstdio>
#include <memory>

#include "sim/game/simulation.hpp"

int main() {
  using namespace reprise;
  const Part floor{.path = "Base", .size = {2048, 16, 2048}, .position = {0, -8, 0}};
  Setup setup{.maps = {std::make_shared<const World>(Map{.name = "flat", .parts = {floor}})},
              .players = {{.name = "ana", .ability = "superjump", .positions = {Vec3(0, 3, 0)}}}};
  const Clock clock = setup.rules.clock();
  setup.ticks = clock.ticks(8);

  Simulation simulation(setup);
  const Body& body = simulation.state().players[0].body;
  bool flew = false;
  while (!simulation.finished() && !(flew && body.grounded)) {
    const Input input{.ability = simulation.state().tick < clock.ticks(4) ? Key::down : Key::up};
    simulation.step({&input, 1});
    flew = flew || !body.grounded;
  }
  std::printf("ana lands %.0f studs away\n", horizontal(body.position).norm());
}

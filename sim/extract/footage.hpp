// What happened in a moment, as far as a scenario can say it.
#pragma once

#include <map>

#include "sim/extract/extract.hpp"

namespace reprise {

struct PlayerFootage {
  PlayerId id = nobody;
  Player first;
  Player last;
  std::vector<Input> inputs;  // One for each step.
  std::vector<Vec3> path;     // After each step.
  std::map<std::string, int> events;
};

struct Footage {
  Tick from = 0;
  Tick to = 0;
  std::int32_t map = 0;
  std::vector<PlayerFootage> players;
  std::vector<Pickup> pickups;  // Those that were there at the start.
  Eigen::AlignedBox3d scene;    // All that bodies, balls and beams reached.
  std::vector<std::string> remarks;
};

// What the players must be at the first tick. A scenario cannot say how tired one is, nor that one
// rises because of a slope, but most often neither matters.
enum class Start { between_actions, rested };

Footage film(const Scenario& run, const Moment& moment, Start start, const Place& place);

// The entries of a player's `inputs` in YAML, which give these inputs again.
std::vector<std::string> script_lines(std::span<const Input> inputs, const Setup& setup);

}  // namespace reprise

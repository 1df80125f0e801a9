#pragma once

#include "tools/bench/scene.hpp"
#include "tools/bench/table.hpp"

namespace reprise::bench {

// Whole ticks of 8 and of 64 bots on the scene's map, and recording, verifying and comparing them.
void time_game(const Scene& scene, int repeats, Table& table);

}  // namespace reprise::bench

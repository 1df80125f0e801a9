// Each file in targets/ defines the first two of these.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/maps/contents.hpp"
#include "sim/world/world.hpp"

namespace reprise::fuzz {

std::vector<std::string> seeds();

// May throw an InputError. Anything else is a fault.
void read_input(std::string_view bytes);

// Aborts, which the fuzzer reports.
void require(bool holds, const char* what);

// A file in a folder of this process's own, for readers that take a path.
Path scratch_file(std::string_view name, std::string_view bytes);

// What a reader accepts must be safe to use: asks a world for rays, sweeps and spawns.
void use_world(const World& world);
void use_map(MapContents contents);

}  // namespace reprise::fuzz

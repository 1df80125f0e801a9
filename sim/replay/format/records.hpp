// What the sections hold. The readers refuse all that would be unsafe to use.
#pragma once

#include "sim/replay/format/bytes.hpp"
#include "sim/replay/reader.hpp"

namespace reprise::replay_format {

constexpr std::uint32_t ticks_per_block = 1024;

// Heading::maps is left to the map sections.
std::string heading_bytes(const Heading& heading, const std::vector<MapLabel>& maps);
void read_heading(std::string_view bytes, Heading& heading, std::vector<MapLabel>& maps);

// Without the map's name, which its label holds.
std::string map_bytes(const Map& map);
Map read_map(std::string_view bytes);

void write_event(ByteWriter& out, const Event& event);
Event read_event(ByteReader& in, const Heading& heading);

std::string ending_bytes(const Ending& ending);
Ending read_ending(std::string_view bytes);

}  // namespace reprise::replay_format

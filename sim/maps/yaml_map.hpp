#pragma once

#include <span>
#include <string>

#include "sim/maps/contents.hpp"

namespace reprise {

constexpr auto map_file_keys = names("name", "base", "parts", "pickups", "models", "terrain");
constexpr auto part_keys =
    names("name", "shape", "size", "position", "orientation", "rotation", "model", "color",
          "transparency", "can_collide", "can_query", "kills", "destroyable", "spawn_pad");
constexpr auto pickup_keys = names("kind", "position");
constexpr auto model_keys = names("size", "pieces");
constexpr auto piece_keys = names("vertices", "triangles");

constexpr std::array<std::pair<std::string_view, bool Part::*>, 5> part_flags = {{
    {"can_collide", &Part::can_collide},
    {"can_query", &Part::can_query},
    {"kills", &Part::kills},
    {"destroyable", &Part::destroyable},
    {"spawn_pad", &Part::spawn_pad},
}};

MapContents read_yaml_map(std::string text, const Place& file);

// Adds what stands under the node's `parts`, `pickups`, `models` and `terrain` to the map.
void add_yaml_parts(const Node& node, Map& map);

// A YAML map file whose parts read back to the same bits, with all the pickups.
std::string map_as_yaml(const Map& map);
std::string map_as_yaml(const Map& map, std::span<const PartId> chosen);

}  // namespace reprise

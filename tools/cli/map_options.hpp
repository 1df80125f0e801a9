// The options of every command whose first operand is a map.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "sim/maps/load.hpp"
#include "tools/cli/command.hpp"

namespace reprise::cli {

// A command's own options, then one for each key of a map that trims or marks its file.
std::vector<Option> with_map_options(std::vector<Option> options);

// As a scenario would hold it under `map`.
Node map_node_of(const Arguments& arguments);

LoadedMap map_of(const Arguments& arguments);

// Null if the map has none.
nlohmann::ordered_json base_json(const LoadedMap& loaded);

}  // namespace reprise::cli

// yaml-cpp takes seconds to get as far as a limit, and holds all of a bracketed list before it
// reports the first item. So a quick count goes first.
#pragma once

#include "sim/text/yaml_long_list.hpp"

namespace reprise {

// Each fails if its count is past the limit.
void check_yaml_depth(std::size_t levels, const Place& place);
void check_yaml_values(std::size_t values, const Place& place);
void check_yaml_items(std::size_t items, const LongList& list, const Place& place);

// Where in doubt it counts too few, so the parser must check again.
void screen_yaml(std::string_view text, const LongList& list, const Place& source);

}  // namespace reprise

#pragma once

#include "sim/maps/contents.hpp"

namespace reprise {

// Reads a map file of any format. `root`, if given, picks a subtree.
MapContents read_map_file(const Path& file, const Place& named_at, const Node* root);

}  // namespace reprise

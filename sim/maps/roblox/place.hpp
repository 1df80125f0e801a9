#pragma once

#include "sim/maps/contents.hpp"
#include "sim/maps/roblox/document.hpp"

namespace reprise::roblox {

// The map under `root`, or without one, in a place's Workspace or in all of a model.
MapContents map_of(const Document& document, const Place& file, const Node* root);

}  // namespace reprise::roblox

// A scenario's players as YAML, on which --set can still work.
#pragma once

#include "sim/scenario/overrides.hpp"
#include "sim/scenario/scenario.hpp"

namespace reprise {

// The entries of `players`, each with a name.
std::vector<Node> roster_of(const Node& players);

// Entries for a replay's players: their names, and the vectors of which --set may change one axis.
std::vector<Node> roster_of(const Setup& recorded, const Place& place);

// Applies the assignments that name a player, a group or `players`, and makes the copies that
// `count` asks for. Gives back the other assignments.
std::vector<Assignment> assign_players(std::vector<Node>& roster,
                                       std::vector<Assignment> assignments);

}  // namespace reprise

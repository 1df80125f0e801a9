#pragma once

#include "sim/game/setup.hpp"
#include "sim/text/yaml.hpp"

namespace reprise {

Names all_player_keys();

// Sets what the entry gives, apart from its bot and inputs. `setup` has its rules and maps.
void read_player(const Node& entry, const Setup& setup, PlayerSetup& player);

}  // namespace reprise

#pragma once

#include "sim/scenario/scenario.hpp"

namespace reprise {

// What a replay calls a player's bot, so that a change to the bot shows as a cause: a built-in
// one's name, or such as "camper (reaction_time 0.3, aim_error 2, target nearest, actions 3fa2b1)".
std::string bot_label(const Scenario& scenario, PlayerId player);

}  // namespace reprise

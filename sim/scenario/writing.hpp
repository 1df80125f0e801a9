// Values written as the scenario and Luau readers take them.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "sim/game/rules.hpp"

namespace reprise {

std::string yaml_value(const Value& value);
std::string luau_value(const Value& value);

// Nested by the dots in their keys, each line after `indent`. Groups stand in the order in which
// they first appear.
std::string settings_yaml(std::span<const Setting> settings, std::string_view indent = "");
// The fields of a table.
std::string settings_luau(std::span<const Setting> settings);

// The shortest time that falls on this tick.
std::string time_text(Tick tick, Clock clock);

}  // namespace reprise

#pragma once

#include <span>

#include <nlohmann/json.hpp>

#include "sim/game/log.hpp"
#include "sim/game/setup.hpp"

namespace reprise::cli {

using Json = nlohmann::ordered_json;

// A vector is an array, and empty text is null.
Json json_of(const Value& value);
Json json_of(std::span<const NamedValue> values);
Json json_of(const Event& event, const Setup& setup);

// Both escape all but ASCII, so that no text can steer a terminal.
std::string one_line(const Json& json);
void print_json(const Json& json);

}  // namespace reprise::cli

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

// A long array, kept as its text, which takes a tenth of the memory of a tree.
struct JsonList {
  std::string_view key;
  std::string lines;

  void add(const Json& item);
};

// Both escape all but ASCII, so that no text can steer a terminal.
std::string one_line(const Json& json);
// The lists go at the end of `json`, which is then an object with at least one key.
void print_json(const Json& json, std::span<const JsonList> lists = {});

}  // namespace reprise::cli

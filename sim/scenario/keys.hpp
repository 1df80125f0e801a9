// Dotted keys, and the names in them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sim/text/place.hpp"

namespace reprise {

// Before and after the first dot.
inline std::pair<std::string_view, std::string_view> split_key(std::string_view key) {
  const std::size_t dot = key.find('.');
  if (dot == std::string_view::npos) return {key, ""};
  return {key.substr(0, dot), key.substr(dot + 1)};
}

// What follows `name` and a dot at the start of a key. The name may hold dots itself.
std::optional<std::string_view> key_after(std::string_view name, std::string_view key);

// Of things that have a `name`, for find_name and suggest.
std::vector<std::string_view> names_in(const auto& things) {
  std::vector<std::string_view> all;
  all.reserve(things.size());
  for (const auto& thing : things) all.emplace_back(thing.name);
  return all;
}

// Fails if it could not stand in a key or a metric.
std::string new_ability_name(std::string_view typed, const Place& place);

}  // namespace reprise

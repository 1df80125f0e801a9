#include "sim/scenario/keys.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/text/words.hpp"

namespace reprise {

std::optional<std::string_view> key_after(std::string_view name, std::string_view key) {
  std::size_t end = key.find('.');
  for (auto dots = std::ranges::count(name, '.'); dots > 0 && end != std::string_view::npos;
       --dots) {
    end = key.find('.', end + 1);
  }
  if (end == std::string_view::npos || !same_name(name, key.substr(0, end))) return std::nullopt;
  return key.substr(end + 1);
}

std::string new_ability_name(std::string_view typed, const Place& place) {
  std::string name = canonical_name(typed);
  const bool plain = std::ranges::all_of(name, [](unsigned char letter) {
    return letter >= 0x80 || letter == '_' || std::isalnum(letter) != 0;
  });
  if (name.empty() || name.size() > 100 || !plain || printable(name) != name) {
    fail(place, fmt::format("{} cannot name an ability; use letters, digits and spaces",
                            in_quotes(typed)));
  }
  if (name == "events" || name == "ability" || name == "sword") {
    fail(place,
         fmt::format("\"{}\" has a meaning in metrics; give the ability another name", name));
  }
  return name;
}

}  // namespace reprise

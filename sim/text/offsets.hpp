#pragma once

#include <algorithm>

#include "sim/text/place.hpp"

namespace reprise {

// The line and column of a byte in the text of `source`.
inline Place place_at_offset(Place source, std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  source.line = static_cast<int>(std::ranges::count(before, '\n')) + 1;
  source.column = static_cast<int>(before.size() - before.rfind('\n'));
  return source;
}

}  // namespace reprise

// For readers that hold the whole text of a source.
#pragma once

#include "sim/text/place.hpp"

namespace reprise {

// The line and column of a byte in the text.
Place place_at_offset(Place source, std::string_view text, std::size_t offset);

// Fails at the first byte that is not UTF-8 text.
void require_utf8(std::string_view text, const Place& source);

}  // namespace reprise

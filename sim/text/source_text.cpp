#include "sim/text/source_text.hpp"

#include <algorithm>

#include <utf8.h>

namespace reprise {

Place place_at_offset(Place source, std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  source.line = static_cast<int>(std::ranges::count(before, '\n')) + 1;
  source.column = static_cast<int>(before.size() - before.rfind('\n'));
  return source;
}

void require_utf8(std::string_view text, const Place& source) {
  // Most files are all ASCII, which this passes several times faster.
  const auto rest = std::ranges::find_if(text, [](char letter) { return (letter & 0x80) != 0; });
  const auto valid = static_cast<std::size_t>(utf8::find_invalid(rest, text.end()) - text.begin());
  const std::size_t fault = std::min(valid, text.find('\0'));
  if (fault == text.size()) return;
  fail(place_at_offset(source, text, fault),
       "this is not UTF-8 text; if it is the right file, save it with the encoding UTF-8");
}

}  // namespace reprise

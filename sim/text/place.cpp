#include "sim/text/place.hpp"

#include <fmt/core.h>

#include "sim/text/words.hpp"

namespace reprise {

Place Place::in(std::string source) {
  return {.source = std::make_shared<const std::string>(std::move(source))};
}

std::string Place::text() const {
  if (!source) return "";
  if (line == 0) return printable(*source);
  return fmt::format("{}:{}:{}", printable(*source), line, column);
}

void fail(const Place& place, std::string_view message) {
  if (!place.source) throw InputError(std::string(message));
  throw InputError(fmt::format("{}: {}", place.text(), message));
}

}  // namespace reprise

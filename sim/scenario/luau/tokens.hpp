#pragma once

#include <string_view>
#include <vector>

#include "sim/text/place.hpp"

namespace reprise::luau {

struct Token {
  enum class Kind { name, number, string, sign, end };

  Kind kind = Kind::end;
  std::string_view text;  // A view into the source, with a string's quotes.
  int line = 0;
  int column = 0;

  bool is(std::string_view word) const { return kind != Kind::string && text == word; }
};

// Without comments, and with a last token of the kind `end`.
std::vector<Token> tokens_of(std::string_view source, const Place& file);

}  // namespace reprise::luau

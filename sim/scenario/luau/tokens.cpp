#include "sim/scenario/luau/tokens.hpp"

#include <algorithm>
#include <cctype>

#include "sim/core/names.hpp"

namespace reprise::luau {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool is_in_word(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

class Scanner {
 public:
  Scanner(std::string_view source, const Place& file) : rest_(source), place_{file.source, 1, 1} {}

  Token next() {
    skip_space_and_comments();
    if (rest_.empty()) return take(Token::Kind::end, 0);
    const char first = rest_.front();
    if (is_digit(first) || (first == '.' && rest_.size() > 1 && is_digit(rest_[1]))) {
      return take(Token::Kind::number, number_size());
    }
    if (is_in_word(first)) {
      return take(Token::Kind::name, std::ranges::find_if_not(rest_, is_in_word) - rest_.begin());
    }
    if (first == '"' || first == '\'' || first == '`')
      return take(Token::Kind::string, quoted_size());
    if (const std::size_t size = long_bracket_size(0)) return take(Token::Kind::string, size);
    for (const std::string_view sign :
         names("..=", "//=", "...", "..", "//",
               "==", "~=", "<=", ">=", "+=", "-=", "*=", "/=", "%=", "^=", "::", "->")) {
      if (rest_.starts_with(sign)) return take(Token::Kind::sign, sign.size());
    }
    return take(Token::Kind::sign, 1);
  }

 private:
  Token take(Token::Kind kind, std::size_t size) {
    const Token token{kind, rest_.substr(0, size), place_.line, place_.column};
    for (const char letter : token.text) {
      place_.line += letter == '\n' ? 1 : 0;
      place_.column = letter == '\n' ? 1 : place_.column + 1;
    }
    rest_.remove_prefix(token.text.size());
    return token;
  }

  void skip_space_and_comments() {
    for (;;) {
      take(Token::Kind::end, rest_.find_first_not_of(" \t\r\n\v\f"));
      if (!rest_.starts_with("--")) return;
      const std::size_t block = long_bracket_size(2);
      take(Token::Kind::end, block > 0 ? block : rest_.find_first_of("\r\n"));
    }
  }

  std::size_t number_size() const {
    std::size_t size = 1;
    const bool hexadecimal = rest_.starts_with("0x") || rest_.starts_with("0X");
    for (; size < rest_.size(); ++size) {
      const bool after_e = !hexadecimal && (rest_[size - 1] == 'e' || rest_[size - 1] == 'E');
      const char letter = rest_[size];
      if (!is_in_word(letter) && letter != '.' && !(after_e && (letter == '+' || letter == '-')))
        break;
    }
    return size;
  }

  std::size_t quoted_size() const {
    for (std::size_t at = 1; at < rest_.size(); at += rest_[at] == '\\' ? 2 : 1) {
      if (rest_[at] == rest_.front()) return at + 1;
    }
    fail(place_, "this string has no end; add its closing quote");
  }

  // Up to the end of "[==[ ... ]==]" if one opens at `start`, or else 0.
  std::size_t long_bracket_size(std::size_t start) const {
    if (!rest_.substr(start).starts_with('[')) return 0;
    const std::size_t second = rest_.find_first_not_of('=', start + 1);
    if (second == std::string_view::npos || rest_[second] != '[') return 0;
    const std::string close = "]" + std::string(second - start - 1, '=') + "]";
    const std::size_t end = rest_.find(close, second);
    if (end == std::string_view::npos)
      fail(place_, "this long string or comment has no end; close it");
    return end + close.size();
  }

  std::string_view rest_;
  Place place_;
};

}  // namespace

std::vector<Token> tokens_of(std::string_view source, const Place& file) {
  Scanner scanner(source, file);
  std::vector<Token> tokens;
  do {
    tokens.push_back(scanner.next());
  } while (tokens.back().kind != Token::Kind::end);
  return tokens;
}

}  // namespace reprise::luau

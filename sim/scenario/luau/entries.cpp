#include "sim/scenario/luau/entries.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include <fmt/format.h>

#include "sim/scenario/luau/tokens.hpp"
#include "sim/text/numbers.hpp"

namespace reprise::luau {
namespace {

constexpr int deepest_table = 64;
constexpr std::size_t longest_path = 1000;

bool is_any(const Token& token, Names words) {
  return std::ranges::any_of(words, [&](std::string_view word) { return token.is(word); });
}

bool is_operator(const Token& token) {
  return is_any(token, names("+", "-", "*", "/", "//", "%", "^", "..", "==", "~=", "<", "<=", ">",
                             ">=", "and", "or"));
}

std::optional<double> number_of(std::string_view text) {
  std::string digits(text);
  std::erase(digits, '_');
  const char radix = digits.size() > 2 && digits[0] == '0' ? digits[1] : ' ';
  const int base = radix == 'x' || radix == 'X' ? 16 : radix == 'b' || radix == 'B' ? 2 : 10;
  if (base == 10) return parse_number(digits);
  std::uint64_t whole = 0;
  const char* const end = digits.data() + digits.size();
  const std::from_chars_result read = std::from_chars(digits.data() + 2, end, whole, base);
  if (read.ec != std::errc() || read.ptr != end) return std::nullopt;
  return static_cast<double>(whole);
}

// Keys and names of choices need no escapes but those of quotes.
std::string string_of(std::string_view quoted) {
  const std::size_t quote = quoted.front() == '[' ? quoted.find('[', 1) + 1 : 1;
  std::string text(quoted.substr(quote, quoted.size() - 2 * quote));
  std::erase(text, '\\');
  return text;
}

class Reader {
 public:
  Reader(std::string_view source, const Place& file)
      : tokens_(tokens_of(source, file)), file_(file) {}

  std::vector<Entry> read() && {
    while (!at_end()) statement();
    return std::move(entries_);
  }

 private:
  const Token& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
  }
  bool at_end() const { return peek().kind == Token::Kind::end; }
  Place place_of(const Token& token) const { return {file_.source, token.line, token.column}; }

  bool take(std::string_view word) {
    const bool found = peek().is(word);
    at_ += found ? 1 : 0;
    return found;
  }

  // Takes `["Name"]`.
  std::optional<std::string> bracketed_name() {
    if (!peek().is("[") || peek(1).kind != Token::Kind::string || !peek(2).is("]"))
      return std::nullopt;
    at_ += 3;
    return string_of(tokens_[at_ - 2].text);
  }

  // Reads an assignment, or else moves on by at least one token.
  void statement() {
    if (take("return")) {
      if (opens_table()) value("", 0);
      return;
    }
    const bool local = take("local");
    const Token& first = peek();
    ++at_;
    if (first.kind != Token::Kind::name) return;

    std::string path(first.text);
    for (;;) {
      if (const std::optional<std::string> name = bracketed_name()) {
        path += "." + *name;
      } else if (peek().is(".") && peek(1).kind == Token::Kind::name) {
        path.append(".").append(peek(1).text);
        at_ += 2;
      } else {
        break;
      }
    }
    if (local && take(":")) skip_until(names("=", "local", "return"));
    if (take("=")) {
      value(path, 0);
    } else if (is_any(peek(), names("+=", "-=", "*=", "/=", "//=", "%=", "^="))) {
      entries_.push_back({.path = path, .place = place_of(first)});
    }
  }

  // Steps over `table.freeze(`, which changes no value.
  bool opens_table() {
    const std::size_t frozen =
        peek().is("table") && peek(1).is(".") && peek(2).is("freeze") ? 3 : 0;
    const std::size_t wrapping = frozen + (peek(frozen).is("(") ? 1 : 0);
    if (!peek(wrapping).is("{")) return false;
    at_ += wrapping;
    return true;
  }

  void value(const std::string& path, int depth) {
    const Token& first = peek();
    if (path.size() > longest_path || depth > deepest_table) {
      fail(place_of(first),
           fmt::format("tables nest more than {} deep here, or their keys pass {} letters",
                       deepest_table, longest_path));
    }
    if (opens_table()) return table(path, depth);
    Entry entry{path, literal(), {}, place_of(first)};
    if (entry.value && is_operator(peek())) entry.value.reset();
    if (entry.value) entry.text = {first.text.begin(), tokens_[at_ - 1].text.end()};
    entries_.push_back(std::move(entry));
  }

  std::optional<double> signed_number() {
    const std::size_t minus = peek().is("-") ? 1 : 0;
    if (peek(minus).kind != Token::Kind::number) return std::nullopt;
    const std::optional<double> size = number_of(peek(minus).text);
    at_ += minus + 1;
    return size && minus > 0 ? 0 - *size : size;
  }

  std::optional<Value> literal() {
    if (peek().kind == Token::Kind::string) return string_of(tokens_[at_++].text);
    if (take("true")) return true;
    if (take("false")) return false;
    if (!peek().is("Vector3") || !peek(2).is("new") || !peek(3).is("(")) return signed_number();
    const std::size_t start = std::exchange(at_, at_ + 4);
    Vec3 vector = Vec3::Zero();
    for (int axis = 0; axis < 3; ++axis) {
      const std::optional<double> number = signed_number();
      if (!number || !take(axis < 2 ? "," : ")")) {
        at_ = start;
        return std::nullopt;
      }
      vector[axis] = *number;
    }
    return vector;
  }

  void table(const std::string& path, int depth) {
    const Token& open = tokens_[at_++];
    while (!take("}")) {
      if (at_end()) fail(place_of(open), "this table has no end; add its }");
      std::optional<std::string> key = bracketed_name();
      if (!key && peek().kind == Token::Kind::name && peek(1).is("=")) key = tokens_[at_++].text;
      if (key && take("=")) value(path.empty() ? *key : path + "." + *key, depth + 1);
      skip_until(names(",", ";", "}"));
      if (is_any(peek(), names(",", ";"))) ++at_;
    }
  }

  // Steps over brackets and the blocks of functions.
  void skip_until(Names stops) {
    for (int depth = 0; !at_end() && (depth > 0 || !is_any(peek(), stops)); ++at_) {
      // An `if` that stands for a value has no `end`.
      const Token& before = tokens_[at_ - 1];
      const bool opens_if = peek().is("if") && !is_operator(before) &&
                            !is_any(before, names("=", "(", "[", "{", ",", "return"));
      if (opens_if || is_any(peek(), names("(", "[", "{", "function", "do", "repeat"))) ++depth;
      if (depth > 0 && is_any(peek(), names(")", "]", "}", "end", "until"))) --depth;
    }
  }

  std::vector<Token> tokens_;
  std::size_t at_ = 0;
  Place file_;
  std::vector<Entry> entries_;
};

}  // namespace

std::vector<Entry> entries_of(std::string_view source, const Place& file) {
  return Reader(source, file).read();
}

}  // namespace reprise::luau

#include "sim/text/numbers.hpp"

#include <algorithm>
#include <charconv>

#include <fast_float/fast_float.h>
#include <fmt/core.h>

#include "sim/text/words.hpp"

namespace reprise {
namespace {

constexpr auto time_units = names("ms", "s", "min", "h");
constexpr std::array<double, 4> milliseconds_in = {1, 1000, 60'000, 3'600'000};

// fast_float is std::from_chars for the standard libraries that lack it, as Apple's does.
template <class Number>
std::optional<Number> parse_decimal(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  const char* const end = text.data() + text.size();
  Number number = 0;
  const auto result = fast_float::from_chars(text.data(), end, number);
  if (result.ec != std::errc() || result.ptr != end || !std::isfinite(number)) return std::nullopt;
  return number + Number{0};
}

std::optional<double> parse_with_unit(std::string_view text, std::string_view unit) {
  if (const auto plain = parse_number(text)) return plain;
  // Spreadsheets write this sign in Swedish, Finnish and other languages.
  if (constexpr std::string_view minus = "\u2212"; text.starts_with(minus)) {
    return parse_with_unit('-' + std::string(text.substr(minus.size())), unit);
  }
  const std::size_t digits = std::min(text.find_first_not_of("+-.0123456789"), text.size());
  const auto number = parse_number(text.substr(0, digits));
  const std::string_view suffix = trim(text.substr(digits));
  if (!number || unit.empty()) return std::nullopt;
  if (same_name(suffix, unit)) return number;
  const auto from = find_name(suffix, time_units);
  const auto to = find_name(unit, time_units);
  if (!from || !to) return std::nullopt;
  return *number * milliseconds_in[*from] / milliseconds_in[*to];
}

std::string cure_for_number(std::string_view text, std::string_view unit) {
  std::string with_point(text);
  std::ranges::replace(with_point, ',', '.');
  if (parse_with_unit(with_point, unit)) {
    return fmt::format("write decimals with a point, as in {}, and thousands without a comma",
                       with_point);
  }
  const auto is_separator = [](char c) { return c == ',' || c == ' ' || c == '\'' || (c & 0x80); };
  std::string joined(text);
  std::erase_if(joined, is_separator);
  if (parse_number(joined) && text.find_first_of("0123456789") <= 1) {
    return "write its digits without separators";
  }
  return fmt::format("write one such as 2 or 1.5{}{}", unit.empty() ? "" : ", in ", unit);
}

template <class NumberText>
std::string value_text(const Value& value, NumberText text_of) {
  if (const auto* number = std::get_if<double>(&value)) return text_of(*number);
  if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
  if (const auto* v = std::get_if<Vec3>(&value)) {
    return fmt::format("[{}, {}, {}]", text_of(v->x()), text_of(v->y()), text_of(v->z()));
  }
  return std::get<std::string>(value);
}

}  // namespace

std::optional<double> parse_number(std::string_view text) { return parse_decimal<double>(text); }

std::optional<float> parse_float(std::string_view text) { return parse_decimal<float>(text); }

double read_number(std::string_view text, const Place& place, std::string_view what, Range range,
                   std::string_view unit) {
  text = trim(text);
  const auto number = parse_with_unit(text, unit);
  if (!number) {
    fail(place, fmt::format("{} must be a number, not {}; {}", what, in_quotes(text),
                            cure_for_number(text, unit)));
  }
  if (!range.contains(*number)) {
    fail(place, fmt::format("{} is {}, which is out of range; use a number from {} to {}{}{}", what,
                            *number, range.low, range.high, unit.empty() ? "" : " ", unit));
  }
  return *number;
}

int read_whole_number(std::string_view text, const Place& place, std::string_view what,
                      Range range) {
  using Int = std::numeric_limits<int>;
  range = {std::max<double>(range.low, Int::min()), std::min<double>(range.high, Int::max())};
  const double number = read_number(text, place, what, range);
  if (std::floor(number) != number) {
    fail(place, fmt::format("{} must be a whole number, not {}; use {} or {}", what, number,
                            std::floor(number), std::floor(number) + 1));
  }
  return static_cast<int>(number);
}

std::uint64_t read_seed(std::string_view text, const Place& place) {
  text = trim(text);
  const char* const end = text.data() + text.size();
  std::uint64_t seed = 0;
  const auto result = std::from_chars(text.data(), end, seed);
  if (result.ec != std::errc() || result.ptr != end) {
    fail(place, fmt::format("{} is not a seed; use a whole number from 0 to {}", in_quotes(text),
                            std::numeric_limits<std::uint64_t>::max()));
  }
  return seed;
}

std::string exact_text(double number) { return fmt::format("{}", number); }

std::string exact_text(const Value& value) {
  return value_text(value, [](double number) { return exact_text(number); });
}

std::string short_text(double number) {
  constexpr double too_long_in_full = 1e15;
  number = without_negative_zero(number);
  if (std::abs(number) < 1 || !(std::abs(number) < too_long_in_full)) {
    return fmt::format("{:.3g}", number);
  }
  std::string text = fmt::format("{:.3f}", number);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string short_text(const Value& value) {
  return value_text(value, [](double number) { return short_text(number); });
}

}  // namespace reprise

#include "sim/maps/base64.hpp"

#include <array>
#include <cstdint>

namespace reprise {
namespace {

constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int base64_blank = 64;
constexpr int base64_foreign = 65;

constexpr auto base64_values = [] {
  std::array<std::uint8_t, 256> values = {};
  values.fill(base64_foreign);
  for (const char blank : std::string_view(" \t\r\n=")) values[blank] = base64_blank;
  for (std::uint8_t value = 0; value < 64; ++value) values[base64_digits[value]] = value;
  return values;
}();

}  // namespace

std::string to_base64(std::string_view bytes) {
  std::string text;
  std::uint32_t pending = 0;
  int bits = 0;
  for (const char byte : bytes) {
    pending = pending << 8 | static_cast<unsigned char>(byte);
    for (bits += 8; bits >= 6; bits -= 6) text += base64_digits[pending >> (bits - 6) & 63];
  }
  if (bits > 0) text += base64_digits[pending << (6 - bits) & 63];
  text.resize((text.size() + 3) / 4 * 4, '=');
  return text;
}

std::optional<std::string> from_base64(std::string_view text) {
  std::string bytes;
  bytes.reserve(text.size() / 4 * 3);
  std::uint32_t pending = 0;
  int bits = 0;
  for (const char digit : text) {
    const std::uint32_t value = base64_values[static_cast<unsigned char>(digit)];
    if (value == base64_foreign) return {};
    if (value == base64_blank) continue;
    pending = pending << 6 | value;
    bits += 6;
    if (bits >= 8) bytes += static_cast<char>(pending >> (bits -= 8));
  }
  return bytes;
}

}  // namespace reprise

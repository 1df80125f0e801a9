#include "sim/report/page.hpp"

#include <bit>
#include <stdexcept>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <zstd.h>

#include "embedded/viewer_script.hpp"
#include "embedded/viewer_style.hpp"
#include "sim/maps/base64.hpp"
#include "sim/text/words.hpp"

namespace reprise::report {
namespace {

// The policy forbids every request, so a page cannot come to depend on the network.
constexpr std::string_view page_frame = R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<title>{} - Reprise</title>
<link rel="icon" href="data:,">
<style>{}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<script id="data" type="application/json">{}</script>
<script>{}</script>
</body>
</html>
)";

std::string replace_each(std::string_view text, char old, std::string_view replacement) {
  std::string result;
  result.reserve(text.size());
  for (const char letter : text) {
    if (letter == old) {
      result += replacement;
    } else {
      result += letter;
    }
  }
  return result;
}

template <class Bits, class Number>
Json packed_planes(std::span<const Number> numbers, std::size_t width, std::string_view type) {
  const std::size_t rows = numbers.size() / width;
  std::string planes(numbers.size_bytes(), '\0');
  for (std::size_t column = 0; column < width; ++column) {
    Bits above = 0;
    for (std::size_t row = 0; row < rows; ++row) {
      const auto bits = std::bit_cast<Bits>(numbers[row * width + column]);
      for (std::size_t byte = 0; byte < sizeof(Bits); ++byte) {
        planes[(column * sizeof(Bits) + byte) * rows + row] =
            static_cast<char>((bits ^ above) >> (8 * byte));
      }
      above = bits;
    }
  }
  return {{"type", type}, {"width", width}, {"bytes", packed_bytes(planes)}};
}

}  // namespace

std::string packed_bytes(std::string_view bytes) {
  constexpr int level = 9;
  std::string packed(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size =
      ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), level);
  if (ZSTD_isError(size)) throw std::runtime_error(ZSTD_getErrorName(size));
  packed.resize(size);
  return to_base64(packed);
}

// Names from old map files need not be UTF-8.
std::string json_text(const Json& data) {
  return data.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string page_html(std::string_view title, const Json& data) {
  // Without a "<", no name can close the element that it stands in.
  const std::string json = replace_each(json_text(data), '<', "\\u003c");
  return fmt::format(page_frame,
                     replace_each(replace_each(printable(title), '&', "&amp;"), '<', "&lt;"),
                     embedded::viewer_style(), json, embedded::viewer_script());
}

std::string packed_json(const Json& data) { return packed_bytes(json_text(data)); }

Json packed_numbers(std::span<const double> numbers, std::size_t width) {
  return packed_planes<std::uint64_t>(numbers, width, "f64");
}

Json packed_numbers(std::span<const float> numbers, std::size_t width) {
  return packed_planes<std::uint32_t>(numbers, width, "f32");
}

Json packed_numbers(std::span<const std::uint32_t> numbers, std::size_t width) {
  return packed_planes<std::uint32_t>(numbers, width, "u32");
}

}  // namespace reprise::report

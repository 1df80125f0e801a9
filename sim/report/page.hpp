// What the pages share. tools/viewer/src/data reads what is written here.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

namespace reprise::report {

using Json = nlohmann::json;

// The viewer's script and style around the data, whose "kind" says what is drawn.
std::string page_html(std::string_view title, const Json& data);

std::string json_text(const Json& data);

// Packed data is zstd in base64.
std::string packed_bytes(std::string_view bytes);
std::string packed_json(const Json& data);

// Rows of `width` numbers, exactly. Each is XORed with the one above it, and the bytes are grouped
// by column and significance, which leaves long runs of zeros where a value changes slowly.
Json packed_numbers(std::span<const double> numbers, std::size_t width = 1);
Json packed_numbers(std::span<const float> numbers, std::size_t width = 1);
Json packed_numbers(std::span<const std::uint32_t> numbers, std::size_t width = 1);

}  // namespace reprise::report

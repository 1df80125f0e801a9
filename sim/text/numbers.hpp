#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sim/core/rule_list.hpp"
#include "sim/text/place.hpp"

namespace reprise {

// The whole text as one finite decimal number; never -0.
std::optional<double> parse_number(std::string_view text);

// The same for a 32-bit float, which a double would round twice.
std::optional<float> parse_float(std::string_view text);

// As parse_number, or an error that names `what`, the cause and the cure. The text may end in the
// unit, and for the units "s" and "ms" in any of ms, s, min and h, which is converted.
double read_number(std::string_view text, const Place& place, std::string_view what, Range range,
                   std::string_view unit = "");
int read_whole_number(std::string_view text, const Place& place, std::string_view what,
                      Range range);
std::uint64_t read_seed(std::string_view text, const Place& place);

// The shortest text that reads back to the same bits.
std::string exact_text(double number);
std::string exact_text(const Value& value);

// Rounded for reading: at most three decimals, or three significant digits below 1.
std::string short_text(double number);
std::string short_text(const Value& value);

}  // namespace reprise

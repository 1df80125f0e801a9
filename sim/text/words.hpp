// Names as people type them, and users' text made safe to show.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/names.hpp"

namespace reprise {

// "God's Dash", "GODS-DASH" and "gods_dash" all give "gods_dash". Dots and other scripts stay.
std::string canonical_name(std::string_view typed);

// Equal apart from letter case, spaces, apostrophes, hyphens and underscores.
bool same_name(std::string_view a, std::string_view b);

// What same_name compares: a key for looking names up.
std::string folded_name(std::string_view typed);

// The first candidate spelled exactly so, or else the first with the same name.
std::optional<std::size_t> find_name(std::string_view typed, Names candidates);

// The cure for an unknown name: `did you mean "x"?` if one is near, else `use one of: a, b, c`.
std::string suggest(std::string_view typed, Names candidates);

std::vector<std::string_view> views_of(std::span<const std::string> texts);

std::string_view trim(std::string_view text);

// "1 part", "2 parts".
std::string counted(std::size_t count, std::string_view noun);

// With U+FFFD for each byte that is not UTF-8.
std::string valid_utf8(std::string_view bytes);

// With control characters and invalid UTF-8 escaped, so that it cannot steer a terminal.
std::string printable(std::string_view text);

// Printable, cut if very long, and in double quotes, for messages.
std::string in_quotes(std::string_view text);

}  // namespace reprise

#pragma once

#include <cstdint>
#include <optional>

namespace reprise::roblox {

// As 0xRRGGBB. Old files give a part's colour only as a number in this palette.
std::optional<std::uint32_t> brick_color(std::uint32_t number);

}  // namespace reprise::roblox

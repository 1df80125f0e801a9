#pragma once

#include <cstdint>
#include <string_view>

namespace reprise::replay_format {

// XXH3, 64 bits.
std::uint64_t checksum(std::string_view bytes, std::uint64_t seed = 0);

}  // namespace reprise::replay_format

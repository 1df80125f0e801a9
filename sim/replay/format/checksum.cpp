#include "sim/replay/format/checksum.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace reprise::replay_format {

std::uint64_t checksum(std::string_view bytes, std::uint64_t seed) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

}  // namespace reprise::replay_format

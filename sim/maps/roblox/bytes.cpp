#include "sim/maps/roblox/bytes.hpp"

#include <algorithm>
#include <memory>

#include <lz4.h>
#include <zstd.h>

namespace reprise::roblox {

bool is_zstd(std::string_view bytes) { return bytes.starts_with("\x28\xb5\x2f\xfd"); }

// The buffer grows with what really comes out, so a false claim of size costs nothing.
std::string unpack_zstd(std::string_view frame, std::size_t most) {
  const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                     ZSTD_freeDCtx);
  std::string plain;
  ZSTD_inBuffer in = {frame.data(), frame.size(), 0};
  ZSTD_outBuffer out = {nullptr, 0, 0};
  for (std::size_t wanted = 1; wanted != 0;) {
    if (out.pos < out.size) throw Damage("a zstd frame ends too soon");
    if (out.pos > most) break;
    plain.resize(std::min(std::max(4 * plain.size(), 8 * frame.size() + 64), most + 1));
    out = {plain.data(), plain.size(), out.pos};
    wanted = ZSTD_decompressStream(context.get(), &out, &in);
    if (ZSTD_isError(wanted) != 0) throw Damage("a zstd frame does not unpack");
  }
  if (out.pos > most) throw Damage("a zstd frame unpacks to more than it may");
  plain.resize(out.pos);
  return plain;
}

std::string unpack_lz4(std::string_view block, std::size_t size) {
  constexpr std::size_t best_ratio = 255;
  if (size / best_ratio <= block.size()) {
    std::string plain(size, '\0');
    const int unpacked = LZ4_decompress_safe(
        block.data(), plain.data(), static_cast<int>(block.size()), static_cast<int>(size));
    if (unpacked == static_cast<int>(size)) return plain;
  }
  throw Damage("an LZ4 block does not unpack");
}

}  // namespace reprise::roblox

#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include "sim/core/error.hpp"

namespace reprise::roblox {

// The cause only: whoever catches it knows the place and the cure.
struct Damage : InputError {
  using InputError::InputError;
};

// Little-endian values from the front of some bytes. Throws Damage rather than pass their end.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  bool empty() const { return rest_.empty(); }
  std::string_view rest() const { return rest_; }

  std::string_view take(std::uint64_t size) {
    if (size > rest_.size()) throw Damage("its data ends too soon");
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }

  std::uint8_t u8() { return take(1)[0]; }

  std::uint32_t u32() {
    const std::string_view bytes = take(4);
    std::uint32_t value = 0;
    for (int i = 3; i >= 0; --i) value = value << 8 | static_cast<std::uint8_t>(bytes[i]);
    return value;
  }

  float f32() { return std::bit_cast<float>(u32()); }

  // A length, then that many bytes.
  std::string_view text() { return take(u32()); }

 private:
  std::string_view rest_;
};

// Each throws Damage unless the result is sound. A frame must not unpack to more than `most`.
bool is_zstd(std::string_view bytes);
std::string unpack_zstd(std::string_view frame, std::size_t most);
std::string unpack_lz4(std::string_view block, std::size_t size);

}  // namespace reprise::roblox

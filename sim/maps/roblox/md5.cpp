#include "sim/maps/roblox/md5.hpp"

#include <array>
#include <bit>

#include <fmt/core.h>

#include "sim/maps/roblox/bytes.hpp"

namespace reprise::roblox {
namespace {

using Md5State = std::array<std::uint32_t, 4>;

void digest_block(ByteReader& bytes, Md5State& state) {
  static constexpr std::array<std::uint32_t, 64> sines = {
      0xd76aa478, 0xe8c7b756, 0x242070db, 0xc1bdceee, 0xf57c0faf, 0x4787c62a, 0xa8304613,
      0xfd469501, 0x698098d8, 0x8b44f7af, 0xffff5bb1, 0x895cd7be, 0x6b901122, 0xfd987193,
      0xa679438e, 0x49b40821, 0xf61e2562, 0xc040b340, 0x265e5a51, 0xe9b6c7aa, 0xd62f105d,
      0x02441453, 0xd8a1e681, 0xe7d3fbc8, 0x21e1cde6, 0xc33707d6, 0xf4d50d87, 0x455a14ed,
      0xa9e3e905, 0xfcefa3f8, 0x676f02d9, 0x8d2a4c8a, 0xfffa3942, 0x8771f681, 0x6d9d6122,
      0xfde5380c, 0xa4beea44, 0x4bdecfa9, 0xf6bb4b60, 0xbebfbc70, 0x289b7ec6, 0xeaa127fa,
      0xd4ef3085, 0x04881d05, 0xd9d4d039, 0xe6db99e5, 0x1fa27cf8, 0xc4ac5665, 0xf4292244,
      0x432aff97, 0xab9423a7, 0xfc93a039, 0x655b59c3, 0x8f0ccc92, 0xffeff47d, 0x85845dd1,
      0x6fa87e4f, 0xfe2ce6e0, 0xa3014314, 0x4e0811a1, 0xf7537e82, 0xbd3af235, 0x2ad7d2bb,
      0xeb86d391};
  static constexpr std::array shifts = {7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21};
  std::array<std::uint32_t, 16> words = {};
  for (std::uint32_t& word : words) word = bytes.u32();
  auto [a, b, c, d] = state;
  for (int i = 0; i < 64; ++i) {
    const std::array mixes = {(b & c) | (~b & d), (d & b) | (~d & c), b ^ c ^ d, c ^ (b | ~d)};
    const std::array picks = {i, 5 * i + 1, 3 * i + 5, 7 * i};
    const std::uint32_t sum = a + mixes[i / 16] + sines[i] + words[picks[i / 16] % 16];
    a = d;
    d = c;
    c = b;
    b += std::rotl(sum, shifts[i / 16 * 4 + i % 4]);
  }
  state = {state[0] + a, state[1] + b, state[2] + c, state[3] + d};
}

}  // namespace

std::string md5_text(std::string_view bytes) {
  std::string padded = std::string(bytes) + '\x80';
  padded.resize((padded.size() + 7) / 64 * 64 + 56);
  const std::uint64_t bits = std::uint64_t{bytes.size()} * 8;
  for (int i = 0; i < 8; ++i) padded += static_cast<char>(bits >> 8 * i);
  Md5State state = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476};
  for (ByteReader blocks(padded); !blocks.empty();) digest_block(blocks, state);
  std::string text;
  for (int i = 0; i < 16; ++i) text += fmt::format("{:02x}", state[i / 4] >> 8 * (i % 4) & 0xff);
  return text;
}

}  // namespace reprise::roblox

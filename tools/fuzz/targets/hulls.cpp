#include "sim/maps/roblox/hulls.hpp"

#include "tests/maps/place_writer.hpp"
#include "tools/fuzz/target.hpp"

namespace reprise::fuzz {

constexpr std::size_t coded_header_size = 12;

std::vector<std::string> seeds() {
  const std::string coded = test::coded_hulls();
  return {test::arch_hulls(3), test::arch_hulls(6), test::arch_hulls(7), coded,
          roblox::unpack_zstd(coded.substr(coded_header_size), megabyte)};
}

// An input without the signature is packed as version 8, so that changes reach past zstd.
void read_input(std::string_view bytes) {
  static const std::string header = test::coded_hulls().substr(0, coded_header_size);
  const std::string blob(bytes);
  const auto hulls =
      roblox::read_hulls(blob.starts_with("CSGPHS") ? blob : header + test::zstd_frame(blob));
  if (!hulls || hulls->empty()) return;
  const Part part = {.shape = Shape::hulls, .size = {2, 1, 0.5}, .model = 0};
  use_map({{.parts = {part}, .models = {{*hulls}}}});
}

}  // namespace reprise::fuzz

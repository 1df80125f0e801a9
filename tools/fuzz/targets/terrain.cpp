#include "sim/maps/terrain_part.hpp"
#include "tests/maps/place_writer.hpp"
#include "tools/fuzz/target.hpp"

namespace reprise::fuzz {

std::vector<std::string> seeds() {
  const auto pebble = [](int x, int y, int z) { return x * x + y * y + z * z < 5 ? 120 + x : 0; };
  std::string one_chunk = "\1\5" + std::string(12, '\0') + "\x42\x80\x82\xfe";
  for (int run = 1; run < 128; ++run) one_chunk += "\x80\xff";
  return {test::smooth_grid(pebble), one_chunk};
}

void read_input(std::string_view bytes) {
  Map map;
  if (const auto part = add_terrain(std::string(bytes), {}, map)) map.parts.push_back(*part);
  use_map({map});
}

}  // namespace reprise::fuzz

#include "sim/maps/roblox/place.hpp"
#include "tests/maps/place_writer.hpp"
#include "tools/fuzz/target.hpp"

namespace reprise::fuzz {

// Chunks may be stored plain, which lets changes reach past the decompressors.
std::vector<std::string> seeds() {
  using namespace test;
  return {binary_place(sample_place(), Packing::none), binary_place(sample_place(), Packing::lz4),
          binary_place(sample_place(), Packing::zstd), binary_place(old_place(), Packing::none)};
}

void read_input(std::string_view bytes) {
  const roblox::Document document = roblox::read_binary(bytes, {});
  use_map(roblox::map_of(document, {}, nullptr));
  if (!bytes.contains("Bridge")) return;
  const Node root = {.kind = Node::Kind::scalar, .text = "Maps.Bridge"};
  roblox::map_of(document, {}, &root);
}

}  // namespace reprise::fuzz

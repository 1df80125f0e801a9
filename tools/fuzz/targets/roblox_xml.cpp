#include "sim/maps/roblox/place.hpp"
#include "tests/maps/place_writer.hpp"
#include "tools/fuzz/target.hpp"

namespace reprise::fuzz {

std::vector<std::string> seeds() {
  using namespace test;
  return {xml_place(sample_place()), xml_place(old_place()),
          xml_place({brick("Part", "<![CDATA[a]]>&#0;&amp;", {1, 2, 3}, {4, 5, 6})})};
}

void read_input(std::string_view bytes) {
  use_map(roblox::map_of(roblox::read_xml(bytes, {}), {}, nullptr));
}

}  // namespace reprise::fuzz

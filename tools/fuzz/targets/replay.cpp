#include "sim/replay/format/checksum.hpp"
#include "sim/replay/format/records.hpp"
#include "sim/replay/format/sections.hpp"
#include "sim/replay/verify.hpp"
#include "tests/replay/runs.hpp"
#include "tools/fuzz/target.hpp"

namespace reprise::fuzz {

using replay_format::SectionKind;

constexpr std::array kinds{SectionKind::heading, SectionKind::map, SectionKind::ticks,
                           SectionKind::ending};

// An input is the contents of these four sections, each as a text.
std::vector<std::string> seeds() {
  const std::string bytes =
      test::recording_of(Played(test::scenario_from(test::jump_yaml, {"duration=1.1"})));
  replay_format::SectionReader sections(test::source_of(bytes).open());
  replay_format::ByteWriter seed;
  for (const SectionKind kind : kinds) {
    sections.expect(kind);
    seed(std::string(sections.contents()));
  }
  return {seed.bytes};
}

void read_input(std::string_view bytes) {
  replay_format::ByteReader in(bytes);
  std::array<std::string, kinds.size()> contents;
  for (std::string& section : contents) in(section);
  Heading heading;
  std::vector<MapLabel> labels;
  replay_format::read_heading(contents[0], heading, labels);
  labels[0].hash = replay_format::checksum(contents[1]);
  contents[0] = replay_format::heading_bytes(heading, labels);

  std::string file;
  replay_format::SectionWriter writer([&file](std::string_view more) { file += more; });
  for (std::size_t i = 0; i < kinds.size(); ++i) writer.add(kinds[i], contents[i]);
  ReplayReader replay(test::source_of(file));
  verify(replay);
}

}  // namespace reprise::fuzz

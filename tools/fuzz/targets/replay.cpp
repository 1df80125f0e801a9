// An input is one section's contents, after a byte that says which. The rest of a sound replay is
// put around it.
#include "sim/diff/comparison.hpp"
#include "sim/maps/roblox/place.hpp"
#include "sim/replay/format/checksum.hpp"
#include "sim/replay/format/records.hpp"
#include "sim/replay/format/sections.hpp"
#include "sim/replay/verify.hpp"
#include "tests/maps/place_writer.hpp"
#include "tests/replay/runs.hpp"
#include "tools/fuzz/target.hpp"

namespace reprise::fuzz {
namespace {

using replay_format::SectionKind;

constexpr std::array kinds{SectionKind::heading, SectionKind::map, SectionKind::ticks,
                           SectionKind::ending};
constexpr char map_section = 1;

using Sections = std::array<std::string, kinds.size()>;

constexpr const char* skirmish_yaml = R"(
duration: 0.7
map:
  parts: [{name: Base, size: [40, 2, 40], position: [0, -1, 0]}]
  pickups: [{kind: speed, position: [0, 3, 0]}]
players:
  - {name: a, ability: superjump, position: [0, 3, 0], inputs: [{at: 0, press: ability, hold: 0.2}]}
  - {name: b, ability: fireball, position: [0, 3, 9], bot: expert, ping_ms: 40, jitter_ms: 20}
)";

Sections sections_of(const std::string& file) {
  replay_format::SectionReader reader(test::source_of(file).open());
  Sections sections;
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    reader.expect(kinds[i]);
    sections[i] = reader.contents();
  }
  return sections;
}

std::string file_of(const Sections& sections) {
  std::string file;
  replay_format::SectionWriter writer([&file](std::string_view more) { file += more; });
  for (std::size_t i = 0; i < kinds.size(); ++i) writer.add(kinds[i], sections[i]);
  return file;
}

const std::string& sound_file() {
  static const std::string file = test::recording_of(Played(test::scenario_from(skirmish_yaml)));
  return file;
}

void sign_map(Sections& sections) {
  Heading heading;
  std::vector<MapLabel> labels;
  replay_format::read_heading(sections[0], heading, labels);
  labels[0].hash = replay_format::checksum(sections[map_section]);
  sections[0] = replay_format::heading_bytes(heading, labels);
}

}  // namespace

std::vector<std::string> seeds() {
  std::vector<std::string> all;
  for (const std::string& section : sections_of(sound_file()))
    all.push_back(static_cast<char>(all.size()) + section);
  const auto place = roblox::read_xml(test::xml_place(test::sample_place()), {});
  all.push_back(map_section + replay_format::map_bytes(roblox::map_of(place, {}, nullptr).map));
  return all;
}

void read_input(std::string_view bytes) {
  if (bytes.empty()) return;
  const std::size_t changed = static_cast<unsigned char>(bytes[0]) % kinds.size();
  Sections sections = sections_of(sound_file());
  sections[changed] = bytes.substr(1);
  if (changed == map_section) sign_map(sections);
  const ReplaySource source = test::source_of(file_of(sections));

  ReplayReader sound(test::source_of(sound_file()));
  ReplayReader compared(source);
  compare(sound, compared);
  ReplayReader verified(source);
  verify(verified);
}

}  // namespace reprise::fuzz

#include "sim/diff/comparison.hpp"
#include "sim/diff/summary.hpp"
#include "sim/replay/format/bytes.hpp"
#include "sim/replay/format/checksum.hpp"
#include "sim/replay/format/records.hpp"
#include "sim/replay/format/sections.hpp"
#include "sim/replay/verify.hpp"
#include "tests/replay/runs.hpp"
#include "tests/support/refusal.hpp"

namespace reprise::test {
namespace {

using replay_format::SectionKind;
using Sections = std::vector<std::pair<SectionKind, std::string>>;

std::string short_recording() {
  return recording_of(Played(scenario_from(jump_yaml, {"duration=1.5"})));
}

std::string verdict_on(const std::string& bytes) {
  return refusal([&bytes] {
    ReplayReader replay(source_of(bytes));
    verify(replay);
  });
}

Sections unpacked(const std::string& bytes) {
  replay_format::SectionReader reader(source_of(bytes).open());
  Sections sections;
  while (sections.empty() || sections.back().first != SectionKind::ending) {
    const SectionKind kind = reader.next();
    sections.emplace_back(kind, reader.contents());
  }
  return sections;
}

// With true checksums, the map's included.
std::string repacked(Sections sections, const std::string& old_map) {
  const auto hash_bytes = [](const std::string& map) {
    replay_format::ByteWriter out;
    out(replay_format::checksum(map));
    return out.bytes;
  };
  if (const std::size_t at = sections[0].second.find(hash_bytes(old_map));
      at != std::string::npos) {
    sections[0].second.replace(at, 8, hash_bytes(sections[1].second));
  }
  std::string bytes;
  replay_format::SectionWriter writer([&bytes](std::string_view more) { bytes += more; });
  for (const auto& [kind, contents] : sections) writer.add(kind, contents);
  return bytes;
}

}  // namespace

TEST_CASE("a change to any byte, and a cut at any byte, is refused") {
  const std::string bytes = short_recording();
  REQUIRE(verdict_on(bytes) == "(accepted)");
  const auto is_refused = [](const std::string& damaged) {
    return refusal([&damaged] { check_intact(source_of(damaged)); }).starts_with("test.replay: ");
  };
  std::size_t refused = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    std::string changed = bytes;
    changed[i] = static_cast<char>(changed[i] ^ (1 << i % 8));
    refused += is_refused(changed) && is_refused(bytes.substr(0, i)) ? 1 : 0;
  }
  CHECK(refused == bytes.size());
  CHECK(verdict_on(bytes.substr(0, bytes.size() - 1)) == saying("cut short"));
  CHECK(verdict_on(bytes + "\n") == saying("bytes after its end"));
}

TEST_CASE("what happens to files on their way is named") {
  const std::string bytes = short_recording();
  CHECK(verdict_on("") == saying("empty"));
  CHECK(verdict_on(replaced(bytes, "\r\n", "\n")) == saying("line ends were converted"));
  CHECK(verdict_on("version https://git-lfs.example/spec/v1\n") == saying("Git LFS"));
  CHECK(verdict_on("duration: 5\nplayers: []\n") == saying("not a replay"));
}

TEST_CASE("a newer format is refused by name") {
  std::string bytes = short_recording();
  bytes[12] = 2;
  CHECK(verdict_on(bytes) == saying("format version 2, which is newer than the version 1"));
}

TEST_CASE("a small file cannot ask for much memory") {
  replay_format::ByteWriter file{short_recording().substr(0, 16)};
  replay_format::ByteWriter section;
  section.by_number(SectionKind::heading);
  section(std::uint32_t{4});
  section(std::uint32_t{1'900'000'000});
  section(std::uint32_t{0});
  section(replay_format::checksum(section.bytes, replay_format::checksum(file.bytes)));
  CHECK(verdict_on(file.bytes + section.bytes) == saying("impossible size"));
}

TEST_CASE("a section that packs very well is still read") {
  std::string zeros;
  zeros.resize(20'000'000);
  std::string bytes;
  replay_format::SectionWriter([&bytes](std::string_view more) {
    bytes += more;
  }).add(SectionKind::ending, zeros);
  CHECK((unpacked(bytes)[0].second == zeros));
}

TEST_CASE("damage behind true checksums gives an error or a difference, and no crash") {
  const Sections whole = unpacked(short_recording());
  Random random(1, "damage");
  int refused = 0;
  constexpr int rounds = 600;
  for (int round = 0; round < rounds; ++round) {
    Sections sections = whole;
    std::string& contents = sections[round % sections.size()].second;
    for (int changes = 1 + random.below(3); changes > 0; --changes) {
      const auto byte = static_cast<char>(random.chance(0.3) ? 0xff : random.below(256));
      contents[random.below(static_cast<int>(contents.size()))] = byte;
    }
    const std::string bytes = repacked(sections, whole[1].second);
    refusal([&bytes] {
      ReplayReader shown(source_of(bytes));
      write_summary(shown, Detail::full, [](std::string_view /*text*/) {});
      ReplayReader a(source_of(bytes));
      Played b(scenario_from(jump_yaml, {"duration=1.5"}));
      text_of(lines_of(compare(a, b)));
    });
    refused += verdict_on(bytes).starts_with("test.replay: ") ? 1 : 0;
  }
  CHECK(refused > rounds / 4);
  CHECK(refused < rounds);
}

TEST_CASE("sections cannot be left out") {
  Sections sections = unpacked(recording_of(Played(scenario_from(jump_yaml, {"duration=40"}))));
  sections.erase(sections.end() - 2);
  CHECK(verdict_on(repacked(sections, sections[1].second)) == saying("ticks are missing"));
}

}  // namespace reprise::test

#include "sim/replay/reader.hpp"

#include "sim/replay/format/checksum.hpp"
#include "sim/replay/format/columns.hpp"
#include "sim/replay/format/records.hpp"
#include "sim/replay/format/sections.hpp"

namespace reprise {
namespace {

using replay_format::require;
using replay_format::SectionKind;
using replay_format::SectionReader;

std::unique_ptr<std::istream> open_replay(const ReplaySource& source) {
  auto stream = source.open();
  if (!stream) throw InputError("there is no such file, or it cannot be read; check the path");
  return stream;
}

std::shared_ptr<const Map> unpack_map(SectionReader& sections, const ReplaySource& source,
                                      const MapLabel& label) {
  const std::string_view bytes = sections.contents();
  require(replay_format::checksum(bytes) == label.hash, "a map is not the one that was recorded");
  if (auto known = source.known_map ? source.known_map(label) : nullptr) return known;
  Map map = replay_format::read_map(bytes);
  map.name = label.name;
  return std::make_shared<const Map>(std::move(map));
}

std::shared_ptr<const Map> load_map_apart(const ReplaySource& source, const MapLabel& label) {
  const std::string hash = hash_text(label.hash);
  auto stream = source.open_map(hash);
  if (!stream) {
    throw InputError("its map is kept apart in maps/" + hash +
                     ", which is missing; copy or commit the folder `maps` with the goldens");
  }
  try {
    SectionReader sections(std::move(stream));
    sections.expect(SectionKind::map);
    sections.expect_end();
    return unpack_map(sections, source, label);
  } catch (const InputError& error) {
    throw InputError("in maps/" + hash + ": " + error.what());
  }
}

Heading read_start(SectionReader& sections, const ReplaySource& source, Geometry geometry,
                   std::vector<MapLabel>& labels) {
  Heading heading;
  sections.expect(SectionKind::heading);
  replay_format::read_heading(sections.contents(), heading, labels);
  for (const MapLabel& label : labels) {
    if (!label.apart) sections.expect(SectionKind::map);
    if (geometry == Geometry::skip) continue;
    heading.maps.push_back(label.apart ? load_map_apart(source, label)
                                       : unpack_map(sections, source, label));
  }
  return heading;
}

auto naming_the_file(std::string_view name, auto read) {
  try {
    return read();
  } catch (const InputError& error) {
    refuse_replay(name, error.what());
  }
}

}  // namespace

std::uint64_t map_hash(const Map& map) {
  return replay_format::checksum(replay_format::map_bytes(map));
}

struct ReplayReader::Stream {
  std::string name;
  SectionReader sections;
  std::vector<MapLabel> labels;
  Heading heading;
  replay_format::ColumnReader state;
  replay_format::ColumnReader inputs;
  std::optional<Ending> ending;
  Tick tick = -1;

  // Of the present block.
  std::uint32_t rows = 0;
  std::uint32_t row = 0;
  replay_format::ByteReader later_events{{}};
  std::vector<Event> events;

  Stream(const ReplaySource& source, Geometry geometry)
      : name(source.name),
        sections(open_replay(source)),
        heading(read_start(sections, source, geometry, labels)),
        state(heading.state),
        inputs(heading.inputs) {}

  bool next() {
    events.clear();
    if (ending || (++row >= rows && !start_block())) return false;
    require(tick++ < heading.tick_limit, "it has more ticks than its duration");
    while (!later_events.rest().empty()) {
      replay_format::ByteReader ahead = later_events;
      if (ahead.read<std::uint32_t>() != row) break;
      events.push_back(replay_format::read_event(ahead, heading));
      later_events = ahead;
    }
    return true;
  }

  bool start_block() {
    require(later_events.rest().empty(), "its events are out of order");
    const SectionKind kind = sections.next();
    if (kind == SectionKind::ending) {
      ending = replay_format::read_ending(sections.contents());
      require(tick >= 0 && ending->ticks == tick, "ticks are missing");
      sections.expect_end();
      return false;
    }
    require(kind == SectionKind::ticks, "a section is out of place");
    replay_format::ByteReader block(sections.contents());
    block(rows);
    require(rows >= 1 && rows <= replay_format::ticks_per_block, "a block's length is impossible");
    later_events = replay_format::ByteReader(block.take_text());
    state.start(block.take_text(), rows);
    inputs.start(block.take_text(), rows);
    block.finish();
    row = 0;
    return true;
  }
};

ReplayReader::ReplayReader(const ReplaySource& source, Geometry geometry)
    : stream_(naming_the_file(source.name,
                              [&] { return std::make_unique<Stream>(source, geometry); })) {}

ReplayReader::~ReplayReader() = default;

const std::string& ReplayReader::name() const { return stream_->name; }
const std::vector<MapLabel>& ReplayReader::map_labels() const { return stream_->labels; }
const Heading& ReplayReader::heading() const { return stream_->heading; }
Tick ReplayReader::tick() const { return stream_->tick; }
std::span<const Event> ReplayReader::events() const { return stream_->events; }
const Ending& ReplayReader::ending() const { return stream_->ending.value(); }

bool ReplayReader::next() {
  return naming_the_file(name(), [this] { return stream_->next(); });
}

std::span<const Cell> ReplayReader::state() {
  return naming_the_file(name(), [this] { return stream_->state.row(stream_->row); });
}

std::span<const Cell> ReplayReader::inputs() {
  return naming_the_file(name(), [this] { return stream_->inputs.row(stream_->row); });
}

void check_intact(const ReplaySource& source) {
  naming_the_file(source.name, [&source] {
    SectionReader sections(open_replay(source));
    while (sections.next() != SectionKind::ending) {
    }
    sections.expect_end();
  });
}

}  // namespace reprise

#include "sim/replay/recorder.hpp"

#include "sim/replay/format/checksum.hpp"
#include "sim/replay/format/columns.hpp"
#include "sim/replay/format/records.hpp"
#include "sim/replay/format/sections.hpp"

namespace reprise {
namespace {

using replay_format::ByteWriter;
using replay_format::SectionKind;
using replay_format::SectionWriter;

// About a hundred parts. Below that, a file of its own would cost more than it saves.
constexpr std::size_t largest_map_in_a_golden = 16 << 10;

// With very many players a block ends early, to bound the memory of writer and reader.
constexpr std::size_t full_block = 4 << 20;

class BlockWriter {
 public:
  explicit BlockWriter(const Heading& heading)
      : state_(heading.state.size()), inputs_(heading.inputs.size()) {}

  bool empty() const { return rows_ == 0; }
  bool full() const {
    return rows_ == replay_format::ticks_per_block ||
           state_.size() + inputs_.size() + events_.bytes.size() >= full_block;
  }

  void add(Frames& frames) {
    state_.add(frames.state());
    inputs_.add(frames.inputs());
    for (const Event& event : frames.events()) {
      events_(rows_);
      replay_format::write_event(events_, event);
    }
    ++rows_;
  }

  void flush(SectionWriter& sections) {
    block_.bytes.clear();
    block_(rows_);
    block_(events_.bytes);
    state_.flush(block_);
    inputs_.flush(block_);
    sections.add(SectionKind::ticks, block_.bytes);
    events_.bytes.clear();
    rows_ = 0;
  }

 private:
  replay_format::ColumnWriter state_;
  replay_format::ColumnWriter inputs_;
  ByteWriter events_;
  ByteWriter block_;
  std::uint32_t rows_ = 0;
};

void write_heading(const Heading& heading, const ReplaySink& sink, SectionWriter& sections) {
  std::vector<MapLabel> labels;
  std::vector<std::string> inside;
  for (const auto& map : heading.maps) {
    std::string bytes = replay_format::map_bytes(*map);
    const bool apart = sink.keep_map && bytes.size() > largest_map_in_a_golden;
    labels.push_back({map->name, static_cast<std::uint32_t>(map->parts.size()),
                      replay_format::checksum(bytes), apart});
    if (apart) {
      std::string file;
      SectionWriter([&file](std::string_view more) { file += more; }).add(SectionKind::map, bytes);
      sink.keep_map(hash_text(labels.back().hash), file);
    } else {
      inside.push_back(std::move(bytes));
    }
  }
  sections.add(SectionKind::heading, replay_format::heading_bytes(heading, labels));
  for (const std::string& bytes : inside) sections.add(SectionKind::map, bytes);
}

}  // namespace

void record(Frames& frames, const ReplaySink& sink, const std::function<void()>& on_tick) {
  SectionWriter sections(sink.write);
  write_heading(frames.heading(), sink, sections);
  BlockWriter block(frames.heading());
  while (frames.next()) {
    block.add(frames);
    if (block.full()) block.flush(sections);
    if (on_tick) on_tick();
  }
  if (!block.empty()) block.flush(sections);
  sections.add(SectionKind::ending, replay_format::ending_bytes(frames.ending()));
}

}  // namespace reprise

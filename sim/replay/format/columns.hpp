// The rows of one block, by column. A mask for each row says which cells changed, and each column
// holds how its change differs from its last one: little or nothing, for a body that moves evenly.
#pragma once

#include <string>
#include <vector>

#include "sim/replay/format/bytes.hpp"
#include "sim/replay/layout.hpp"

namespace reprise::replay_format {

class ColumnWriter {
 public:
  explicit ColumnWriter(std::size_t columns);

  void add(std::span<const Cell> row);
  std::size_t size() const { return masks_.size() + coded_; }

  // Appends the rows as one text, and starts a new block.
  void flush(ByteWriter& out);

 private:
  struct Track {
    std::uint64_t step = 0;
    std::size_t size = 0;
    std::vector<char> bytes;  // Longer than `size`.
  };

  void add_change(Track& track, std::uint64_t step);

  std::vector<Cell> last_;
  std::vector<Track> tracks_;
  std::string masks_;
  std::size_t coded_ = 0;
};

class ColumnReader {
 public:
  explicit ColumnReader(const Layout& layout);

  // Eight more bytes must be readable after the end of `block`.
  void start(std::string_view block, std::uint32_t rows);

  // Rows can be skipped, but not gone back to. Every cell is valid for its column's type.
  std::span<const Cell> row(std::uint32_t index);

 private:
  struct Track {
    const char* at = nullptr;
    const char* end = nullptr;
    std::uint64_t step = 0;
    Cell checked_bits = ~Cell{0};
    Cell largest = 0;
  };

  void read_row();

  std::vector<Cell> cells_;
  std::vector<Track> tracks_;
  std::string_view masks_;
  std::uint32_t rows_read_ = 0;
};

}  // namespace reprise::replay_format

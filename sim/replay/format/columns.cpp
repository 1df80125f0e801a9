#include "sim/replay/format/columns.hpp"

#include <algorithm>

namespace reprise::replay_format {
namespace {

constexpr std::size_t mask_bits = 64;
constexpr std::size_t word_size = 8;

// Small numbers of either sign become small: 0, -1, 1, -2 give 0, 1, 2, 3.
std::uint64_t zigzag(std::uint64_t x) { return (x << 1) ^ (0 - (x >> 63)); }
std::uint64_t unzigzag(std::uint64_t x) { return (x >> 1) ^ (0 - (x & 1)); }

// One bit for each cell that differs. Most do not, so it rules them out four at a time.
std::uint64_t changed_cells(const Cell* a, const Cell* b, std::size_t count) {
  const auto bit = [a, b](std::size_t i) { return static_cast<std::uint64_t>(a[i] != b[i]) << i; };
  std::uint64_t mask = 0;
  std::size_t i = 0;
  for (; i + 4 <= count; i += 4) {
    const Cell any =
        (a[i] ^ b[i]) | (a[i + 1] ^ b[i + 1]) | (a[i + 2] ^ b[i + 2]) | (a[i + 3] ^ b[i + 3]);
    if (any != 0) mask |= bit(i) | bit(i + 1) | bit(i + 2) | bit(i + 3);
  }
  for (; i < count; ++i) mask |= bit(i);
  return mask;
}

}  // namespace

ColumnWriter::ColumnWriter(std::size_t columns) : last_(columns), tracks_(columns) {}

void ColumnWriter::add(std::span<const Cell> row) {
  std::size_t mask_at = masks_.size();
  masks_.resize(mask_at + (row.size() + mask_bits - 1) / mask_bits * word_size);
  for (std::size_t first = 0; first < row.size(); first += mask_bits, mask_at += word_size) {
    std::uint64_t mask =
        changed_cells(&row[first], &last_[first], std::min(mask_bits, row.size() - first));
    store_word(&masks_[mask_at], mask);
    for (; mask != 0; mask &= mask - 1) {
      const std::size_t column = first + std::countr_zero(mask);
      add_change(tracks_[column], row[column] - last_[column]);
      last_[column] = row[column];
    }
  }
}

inline void ColumnWriter::add_change(Track& track, std::uint64_t step) {
  const std::uint64_t code = zigzag(step - track.step);
  const std::size_t length = (std::bit_width(code) + 7) / 8;
  if (track.size + 1 + word_size > track.bytes.size()) track.bytes.resize(2 * track.size + 32);
  char* const at = track.bytes.data() + track.size;
  track.step = step;
  track.size += 1 + length;
  coded_ += 1 + length;
  at[0] = static_cast<char>(length);
  store_word(at + 1, code);
}

void ColumnWriter::flush(ByteWriter& out) {
  out(static_cast<std::uint32_t>(size() + tracks_.size() * sizeof(std::uint32_t)));
  out.bytes += masks_;
  for (Track& track : tracks_) {
    out(static_cast<std::uint32_t>(track.size));
    if (track.size > 0) out.bytes.append(track.bytes.data(), track.size);
    track.size = 0;
    track.step = 0;
  }
  std::ranges::fill(last_, 0);
  masks_.clear();
  coded_ = 0;
}

ColumnReader::ColumnReader(const Layout& layout) : cells_(layout.size()) {
  constexpr Cell exponent = Cell{0x7ff} << 52;
  for (const Column& column : layout) {
    Track& track = tracks_.emplace_back();
    switch (column.type) {
      case CellType::number:
        track.checked_bits = exponent;
        track.largest = exponent - 1;
        break;
      case CellType::flag:
        track.largest = 1;
        break;
      case CellType::choice:
        track.largest = column.choices.size() - 1;
        break;
      default:
        track.largest = UINT32_MAX;
    }
  }
}

void ColumnReader::start(std::string_view block, std::uint32_t rows) {
  ByteReader in(block);
  masks_ = in.take((cells_.size() + mask_bits - 1) / mask_bits * word_size * rows);
  for (Track& track : tracks_) {
    const std::string_view bytes = in.take_text();
    track.at = bytes.data();
    track.end = bytes.data() + bytes.size();
    track.step = 0;
  }
  in.finish();
  std::ranges::fill(cells_, 0);
  rows_read_ = 0;
}

std::span<const Cell> ColumnReader::row(std::uint32_t index) {
  for (; rows_read_ <= index; ++rows_read_) read_row();
  return cells_;
}

void ColumnReader::read_row() {
  const std::size_t columns = cells_.size();
  for (std::size_t first = 0; first < columns; first += mask_bits) {
    std::uint64_t mask = load_word(masks_.data());
    masks_.remove_prefix(word_size);
    require(first + std::bit_width(mask) <= columns, "a tick changes a field that is not there");
    for (; mask != 0; mask &= mask - 1) {
      const std::size_t column = first + std::countr_zero(mask);
      Track& track = tracks_[column];
      const std::ptrdiff_t length = static_cast<unsigned char>(track.at[0]);
      require(length <= 8 && length < track.end - track.at, "a field has too few values");
      const std::uint64_t kept = length == 0 ? 0 : ~std::uint64_t{0} >> (64 - 8 * length);
      track.step += unzigzag(load_word(track.at + 1) & kept);
      track.at += 1 + length;
      cells_[column] += track.step;
      require((cells_[column] & track.checked_bits) <= track.largest,
              "a field has a value that its type does not allow");
    }
  }
}

}  // namespace reprise::replay_format

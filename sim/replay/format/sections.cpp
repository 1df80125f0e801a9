#include "sim/replay/format/sections.hpp"

#include <algorithm>
#include <new>

#include <zstd.h>

#include "sim/replay/format/bytes.hpp"
#include "sim/replay/format/checksum.hpp"

namespace reprise::replay_format {
namespace {

constexpr std::size_t section_head_size = 9;
constexpr std::size_t checksum_size = 8;

// Higher levels save a few percent and take longer than the simulation does.
constexpr int compression_level = 1;

// A small file must not unpack into gigabytes. The writer pads a section that would break this.
constexpr std::uint64_t free_contents = 8 << 20;
constexpr std::uint64_t contents_per_stored_byte = 64;
constexpr std::uint64_t largest_contents = 2'000'000'000;

std::uint64_t least_stored_size(std::uint64_t contents_size) {
  return contents_size <= free_contents ? 0 : contents_size / contents_per_stored_byte;
}

// Making a context costs more than packing a small section.
ZSTD_CCtx* packer() {
  thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                                  ZSTD_freeCCtx);
  if (!context) throw std::bad_alloc();
  return context.get();
}

ZSTD_DCtx* unpacker() {
  thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                                  ZSTD_freeDCtx);
  if (!context) throw std::bad_alloc();
  return context.get();
}

void check_signature(std::string_view start) {
  if (start.starts_with(signature)) return;
  if (start.empty()) damaged("the file is empty");
  if (signature.starts_with(start)) damaged("the file is cut short");
  if (start.starts_with("version https")) {
    throw InputError("this is a Git LFS pointer, not the replay itself; run `git lfs pull`");
  }
  if (start.starts_with(signature.substr(0, 8))) {
    damaged("its line ends were converted, as git does unless .gitattributes has `*.replay -text`");
  }
  throw InputError(
      "this is not a replay, or its first bytes are damaged; make one with `reprise run SCENARIO "
      "--record FILE`");
}

}  // namespace

SectionWriter::SectionWriter(std::function<void(std::string_view)> write)
    : write_(std::move(write)) {
  ByteWriter start{std::string(signature)};
  start(version);
  checksum_ = checksum(start.bytes);
  write_(start.bytes);
}

void SectionWriter::add(SectionKind kind, std::string_view contents) {
  if (contents.size() > largest_contents) {
    throw InputError("a map of over 2 GB does not fit in a replay; leave out parts with `exclude`");
  }
  stored_.resize(section_head_size + ZSTD_compressBound(contents.size()));
  const std::size_t packed = ZSTD_compressCCtx(packer(), stored_.data() + section_head_size,
                                               stored_.size() - section_head_size, contents.data(),
                                               contents.size(), compression_level);
  if (ZSTD_isError(packed) != 0) throw std::bad_alloc();
  const std::size_t padded = std::max<std::size_t>(packed, least_stored_size(contents.size()));
  stored_.resize(section_head_size + packed);
  stored_.resize(section_head_size + padded + checksum_size);

  ByteWriter head;
  head.by_number(kind);
  head(static_cast<std::uint32_t>(padded));
  head(static_cast<std::uint32_t>(contents.size()));
  stored_.replace(0, section_head_size, head.bytes);
  // Each checksum is seeded with the one before, so no section can be dropped or moved.
  checksum_ = checksum({stored_.data(), section_head_size + padded}, checksum_);
  store_word(stored_.data() + section_head_size + padded, checksum_);
  write_(stored_);
}

SectionReader::SectionReader(std::unique_ptr<std::istream> stream) : stream_(std::move(stream)) {
  const std::size_t size = signature.size() + sizeof version;
  append_up_to(size);
  check_signature(stored_);
  require(stored_.size() == size, "the file is cut short");
  const auto found =
      ByteReader(std::string_view(stored_).substr(signature.size())).read<std::uint32_t>();
  require(found != 0, "its format version is 0");
  if (found > version) {
    throw InputError("the replay has format version " + std::to_string(found) +
                     ", which is newer than the version " + std::to_string(version) +
                     " that this Reprise reads; update Reprise");
  }
  checksum_ = checksum(stored_);
  offset_ = size;
}

// In pieces, so that a false size claims no more memory than the file has bytes.
void SectionReader::append_up_to(std::size_t size) {
  constexpr std::size_t piece = 1 << 20;
  while (stored_.size() < size && stream_->good()) {
    const std::size_t had = stored_.size();
    stored_.resize(had + std::min(piece, size - had));
    stream_->read(stored_.data() + had, static_cast<std::streamsize>(stored_.size() - had));
    stored_.resize(had + static_cast<std::size_t>(stream_->gcount()));
  }
}

SectionKind SectionReader::next() {
  stored_.clear();
  append_up_to(section_head_size);
  require(stored_.size() == section_head_size, "the file is cut short");
  ByteReader head(stored_);
  const auto kind = static_cast<SectionKind>(head.read<std::uint8_t>());
  const auto stored_size = head.read<std::uint32_t>();
  head(contents_size_);

  const std::string section = "the section at byte " + std::to_string(offset_);
  require(stored_size <= largest_contents * 1.01, section + " has an impossible size");
  const std::size_t checked = section_head_size + stored_size;
  append_up_to(checked + checksum_size);
  require(stored_.size() == checked + checksum_size, "the file is cut short in " + section);
  checksum_ = checksum({stored_.data(), checked}, checksum_);
  require(checksum_ == load_word(stored_.data() + checked), section + " fails its checksum");
  require(contents_size_ <= largest_contents && stored_size >= least_stored_size(contents_size_),
          section + " has an impossible size");
  offset_ += stored_.size();
  stored_.resize(checked);
  return kind;
}

void SectionReader::expect(SectionKind kind) { require(next() == kind, "a section is missing"); }

void SectionReader::expect_end() {
  require(stream_->peek() == std::istream::traits_type::eof(), "there are bytes after its end");
}

std::string_view SectionReader::contents() {
  const std::string_view stored = std::string_view(stored_).substr(section_head_size);
  const std::size_t packed = ZSTD_findFrameCompressedSize(stored.data(), stored.size());
  require(ZSTD_isError(packed) == 0, "a section does not unpack");
  contents_.resize(contents_size_ + sizeof(std::uint64_t));
  const std::size_t size =
      ZSTD_decompressDCtx(unpacker(), contents_.data(), contents_size_, stored.data(), packed);
  require(size == contents_size_, "a section does not unpack");
  return {contents_.data(), size};
}

}  // namespace reprise::replay_format

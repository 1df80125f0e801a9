// A file is a signature, a version, and sections that are each compressed and checksummed.
// docs/replay-format.md describes every byte.
#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <memory>
#include <string>

namespace reprise::replay_format {

// Like PNG's, it shows when a transfer has changed line ends or cleared the high bit.
constexpr std::string_view signature = "\x89REPRISE\r\n\x1a\n";
constexpr std::uint32_t version = 1;

enum class SectionKind : std::uint8_t { heading = 'H', map = 'M', ticks = 'T', ending = 'E' };

class SectionWriter {
 public:
  // Writes the signature and the version.
  explicit SectionWriter(std::function<void(std::string_view)> write);

  void add(SectionKind kind, std::string_view contents);

 private:
  std::function<void(std::string_view)> write_;
  std::uint64_t checksum_ = 0;
  std::string stored_;
};

class SectionReader {
 public:
  // Reads the signature and the version.
  explicit SectionReader(std::unique_ptr<std::istream> stream);

  // Reads a section and checks it.
  SectionKind next();
  void expect(SectionKind kind);
  void expect_end();

  // Unpacks the latest section. Eight more bytes can be read after the view's end.
  std::string_view contents();

 private:
  void append_up_to(std::size_t size);

  std::unique_ptr<std::istream> stream_;
  std::uint64_t checksum_ = 0;
  std::uint64_t offset_ = 0;
  std::string stored_;
  std::string contents_;
  std::uint32_t contents_size_ = 0;
};

}  // namespace reprise::replay_format

#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include "sim/text/place.hpp"

namespace reprise {

using Path = std::filesystem::path;

// From UTF-8, which on Windows a Path would not take plain text for.
Path path_of(std::string_view text);

// A path as typed in a file, with either kind of slash, seen from that file's folder.
Path path_beside(const Path& file, std::string_view typed);

// With forward slashes, and safe to show.
std::string path_text(const Path& file);
Place place_of(const Path& file);

constexpr std::size_t megabyte = 1 << 20;

// `named_at` is where the user named the file, for the error if it is missing or too large.
std::string read_bytes(const Path& file, const Place& named_at = {},
                       std::size_t limit = 2000 * megabyte);

// As UTF-8 without a byte order mark, from UTF-8 or from UTF-16 with one. Only read_text refuses
// bytes that are neither.
std::string as_utf8(std::string bytes, const Path& file);
std::string read_text(const Path& file, const Place& named_at = {},
                      std::size_t limit = 256 * megabyte);

// Writes beside the target and renames on commit, so that a failure leaves the old file whole.
// Creates missing folders.
class AtomicFile {
 public:
  explicit AtomicFile(Path target);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  void commit();

 private:
  void check_stream();

  Path target_;
  Path draft_;  // Empty once committed, and for a device or a pipe, which is written directly.
  std::ofstream stream_;
  std::ostream* out_ = &stream_;
};

void write_file(const Path& file, std::string_view bytes);

}  // namespace reprise

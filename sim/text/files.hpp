#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

#include "sim/text/place.hpp"

namespace reprise {

using Path = std::filesystem::path;

// A path as typed in a file, with either kind of slash, seen from that file's folder.
Path path_beside(const Path& file, std::string_view typed);

// `named_at` is where the user named the file, for the error if it is missing or too large.
std::string read_bytes(const Path& file, const Place& named_at = {});

// As UTF-8 without a byte order mark, from UTF-8 or from UTF-16 with one.
std::string read_text(const Path& file, const Place& named_at = {});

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
};

void write_file(const Path& file, std::string_view bytes);

}  // namespace reprise

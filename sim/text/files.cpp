#include "sim/text/files.hpp"

#include <algorithm>
#include <cerrno>
#include <iostream>
#include <random>

#include <fmt/core.h>
#include <utf8.h>

#include "sim/text/source_text.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

namespace fs = std::filesystem;

// A pipe or device does not tell its size, so an endless one must be cut off while memory lasts.
constexpr std::size_t largest_stream = 256 * megabyte;

std::string last_system_error() { return std::generic_category().message(errno); }

[[noreturn]] void fail_to_read(const Path& file, const Place& named_at, std::string_view cause) {
  fail(named_at, fmt::format("cannot read \"{}\": {}", path_text(file), cause));
}

[[noreturn]] void fail_to_write(const Path& file, std::string_view cause) {
  fail({}, fmt::format("cannot write \"{}\": {}", path_text(file), cause));
}

std::string cure_for_missing(const Path& file) {
  if (path_text(file) != file.generic_string()) {
    return "between double quotes a backslash starts an escape, so write the path with /";
  }
  std::vector<std::string> neighbours;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(fs::absolute(file, error).parent_path(), error)) {
    neighbours.push_back(entry.path().filename().string());
  }
  std::ranges::sort(neighbours);
  const std::string cure = suggest(file.filename().string(), views_of(neighbours));
  return cure.ends_with('?') ? cure : "check the path";
}

std::string from_utf16(std::string_view bytes, bool big_endian, const Path& file) {
  std::u16string units(bytes.size() / 2, 0);
  for (std::size_t i = 0; i < units.size(); ++i) {
    const auto first = static_cast<unsigned char>(bytes[2 * i]);
    const auto second = static_cast<unsigned char>(bytes[2 * i + 1]);
    units[i] = big_endian ? first << 8 | second : second << 8 | first;
  }
  try {
    return utf8::utf16to8(units);
  } catch (const utf8::exception&) {
    fail(place_of(file), "this UTF-16 text is damaged; save the file again, as UTF-8");
  }
}

}  // namespace

Path path_of(std::string_view text) { return {std::u8string(text.begin(), text.end())}; }

Path path_beside(const Path& file, std::string_view typed) {
  std::string slashed(typed);
  std::ranges::replace(slashed, '\\', '/');
  return file.parent_path() / path_of(slashed);
}

std::string path_text(const Path& file) { return printable(file.generic_string()); }

Place place_of(const Path& file) { return Place::in(file.generic_string()); }

std::string read_bytes(const Path& file, const Place& named_at, std::size_t limit) {
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (status.type() == fs::file_type::not_found) {
    fail_to_read(file, named_at, "there is no such file; " + cure_for_missing(file));
  }
  if (fs::is_directory(status)) fail_to_read(file, named_at, "it is a folder; name a file");
  std::ifstream stream(file, std::ios::binary);
  if (!stream) fail_to_read(file, named_at, last_system_error());

  const std::uintmax_t size = fs::is_regular_file(status) ? fs::file_size(file, error) : 0;
  if (size == 0) limit = std::min(limit, largest_stream);
  std::string bytes;
  std::size_t wanted = size + 1;  // One more, to meet the end of the file.
  while (stream && size <= limit && bytes.size() <= limit) {
    const std::size_t filled = bytes.size();
    bytes.resize(filled + wanted);
    stream.read(bytes.data() + filled, static_cast<std::streamsize>(wanted));
    bytes.resize(filled + static_cast<std::size_t>(stream.gcount()));
    wanted = megabyte;
  }
  if (size > limit || bytes.size() > limit) {
    fail_to_read(file, named_at,
                 fmt::format("it is over the limit of {} MB for such a file", limit / megabyte));
  }
  if (stream.bad()) fail_to_read(file, named_at, last_system_error());
  return bytes;
}

std::string as_utf8(std::string bytes, const Path& file) {
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
    bytes = from_utf16(bytes, bytes[0] == '\xfe', file);
  }
  if (bytes.starts_with("\xef\xbb\xbf")) bytes.erase(0, 3);
  return bytes;
}

std::string read_text(const Path& file, const Place& named_at, std::size_t limit) {
  std::string text = as_utf8(read_bytes(file, named_at, limit), file);
  require_utf8(text, place_of(file));
  return text;
}

AtomicFile::AtomicFile(Path target) : target_(std::move(target)) {
  std::error_code error;
  const fs::file_status old = fs::status(target_, error);
  if (fs::is_directory(old) || !target_.has_filename()) {
    fail_to_write(target_, "it is a folder; name a file");
  }
  // Such as /dev/stderr, which may lead to a log that must not be replaced.
  const bool is_open_already =
      target_.parent_path() == "/dev" || target_.parent_path() == "/dev/fd";
  if (target_ == "/dev/stdout") {
    out_ = &std::cout;  // In turn with what the program prints.
  } else if (fs::is_other(old) || is_open_already) {
    stream_.open(target_, std::ios::binary | std::ios::app);
  } else {
    if (fs::exists(old) && fs::is_symlink(target_, error)) target_ = fs::canonical(target_);
    const Path folder = target_.parent_path();
    if (!folder.empty() && !fs::create_directories(folder, error) && error) {
      fail_to_write(target_, error.message());
    }
    std::random_device random;
    draft_ = folder / fmt::format(".reprise-{:08x}{:08x}.tmp", random(), random());
    stream_.open(draft_, std::ios::binary);
  }
  check_stream();
  if (fs::is_regular_file(old) && !draft_.empty())
    fs::permissions(draft_, old.permissions(), error);
}

AtomicFile::~AtomicFile() {
  stream_.close();
  std::error_code ignored;
  if (!draft_.empty()) fs::remove(draft_, ignored);
}

void AtomicFile::write(std::string_view bytes) {
  out_->write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  check_stream();
}

void AtomicFile::commit() {
  out_->flush();
  if (stream_.is_open()) stream_.close();
  check_stream();
  if (draft_.empty()) return;
  std::error_code error;
  fs::rename(draft_, target_, error);
  if (error) fail_to_write(target_, error.message());
  draft_.clear();
}

void AtomicFile::check_stream() {
  if (!*out_) fail_to_write(target_, last_system_error());
}

void write_file(const Path& file, std::string_view bytes) {
  AtomicFile out(file);
  out.write(bytes);
  out.commit();
}

}  // namespace reprise

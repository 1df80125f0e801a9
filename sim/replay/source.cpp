#include <fstream>
#include <sstream>

#include "sim/core/error.hpp"
#include "sim/replay/reader.hpp"

namespace reprise {
namespace {

std::unique_ptr<std::istream> open_if_file(const std::filesystem::path& file) {
  std::error_code ignored;
  if (std::filesystem::is_directory(file, ignored)) return nullptr;
  auto stream = std::make_unique<std::ifstream>(file, std::ios::binary);
  return stream->is_open() ? std::move(stream) : nullptr;
}

}  // namespace

ReplaySource replay_on_disk(const std::filesystem::path& file) {
  const auto open_map = [file](const std::string& hash) {
    std::error_code ignored;
    std::unique_ptr<std::istream> stream;
    for (auto inner = std::filesystem::absolute(file, ignored);
         !stream && inner.has_relative_path(); inner = inner.parent_path()) {
      stream = open_if_file(inner.parent_path() / "maps" / hash);
    }
    return stream;
  };
  const std::u8string name = file.generic_u8string();
  return {{name.begin(), name.end()}, [file] { return open_if_file(file); }, open_map};
}

ReplaySource replay_in_memory(std::string name, std::string bytes) {
  auto shared = std::make_shared<const std::string>(std::move(bytes));
  return {std::move(name), [shared] { return std::make_unique<std::istringstream>(*shared); },
          [](const std::string& /*hash*/) { return nullptr; }};
}

void refuse_replay(std::string_view name, std::string_view message) {
  // The message may quote the file, of which only plain ASCII is shown.
  std::string text;
  for (const unsigned char byte : name)
    text += byte < ' ' || byte == 0x7f ? '?' : static_cast<char>(byte);
  text += ": ";
  for (const unsigned char byte : message.substr(0, 1000)) {
    text += byte < ' ' || byte > '~' ? '?' : static_cast<char>(byte);
  }
  throw InputError(text);
}

}  // namespace reprise

#include "tools/cli/terminal.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>

#include <unistd.h>

#include "sim/core/error.hpp"
#include "sim/text/words.hpp"

namespace reprise::cli {
namespace {

[[noreturn]] void fail_to_write() {
  if (errno == EPIPE) throw ReaderLeft();
  throw InputError(fmt::format("reprise: cannot write the output: {}", std::strerror(errno)));
}

// Colour codes take no room. fmt pads by the columns that letters take: two in Korean, for one.
std::size_t columns_of(std::string_view text) {
  const std::size_t ample = 2 * text.size();
  std::size_t columns = ample - (fmt::formatted_size("{:{}}", text, ample) - text.size());
  bool in_code = false;
  for (const char byte : text) {
    in_code = in_code || byte == '\x1b';
    if (in_code) --columns;
    in_code = in_code && byte != 'm';
  }
  return columns;
}

}  // namespace

void write_out(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail_to_write();
}

void flush_out() {
  if (std::fflush(stdout) != 0) fail_to_write();
}

void remark(std::string_view text) {
  std::string lines;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find('\n');
    lines += printable(text.substr(0, end)) + "\n";
  }
  std::fputs(lines.c_str(), stderr);
}

void note_all(std::span<const std::string> notes) {
  for (const std::string& note : notes) remark("note: " + note);
}

std::vector<std::string_view> wrapped_lines(std::string_view text, std::size_t width) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::size_t end = text.size() <= width ? text.size() : text.rfind(' ', width);
    if (end == std::string_view::npos) end = std::min(text.find(' '), text.size());
    end = std::min(end, text.find('\n'));
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

std::string styled(Style style, std::string_view text) {
  static const char* const no_color = std::getenv("NO_COLOR");
  static const bool coloured = is_terminal(stdout) && (no_color == nullptr || *no_color == 0);
  constexpr std::array codes{32, 31, 33, 2, 1};
  if (!coloured) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", codes[static_cast<std::size_t>(style)], text);
}

void print_table(const std::vector<std::vector<std::string>>& rows, std::string_view indent) {
  std::vector<std::size_t> widths;
  for (const std::vector<std::string>& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i + 1 < row.size(); ++i)
      widths[i] = std::max(widths[i], columns_of(row[i]));
  }
  for (const std::vector<std::string>& row : rows) {
    std::string line(indent);
    for (std::size_t i = 0; i < row.size(); ++i) {
      line += row[i];
      if (i + 1 < row.size()) line.append(widths[i] - columns_of(row[i]) + 2, ' ');
    }
    line.erase(line.find_last_not_of(' ') + 1);
    write_out(line + "\n");
  }
}

}  // namespace reprise::cli

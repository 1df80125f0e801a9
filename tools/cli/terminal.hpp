// Results go to standard output, and all else to standard error.
#pragma once

#include <cstdio>
#include <exception>
#include <span>
#include <string>
#include <vector>

#include <fmt/format.h>

namespace reprise::cli {

// Standard output's reader has gone, as `head` does. That fails the command, but needs no message.
struct ReaderLeft : std::exception {};

// Throws if standard output is full or closed.
void write_out(std::string_view text);
void flush_out();

template <class... Values>
void print(fmt::format_string<Values...> format, Values&&... values) {
  write_out(fmt::format(format, std::forward<Values>(values)...));
}

// A line on standard error.
void remark(std::string_view text);

// Each as a remark that begins "note: ".
void note_all(std::span<const std::string> notes);

// Broken at spaces and at its own line ends.
std::vector<std::string_view> wrapped_lines(std::string_view text, std::size_t width);

bool is_terminal(std::FILE* stream);

enum class Style { good, bad, warning, faint, strong };

// Coloured only if standard output is a terminal and NO_COLOR is not set.
std::string styled(Style style, std::string_view text);

// Prints rows in aligned columns. Make users' text `printable` first.
void print_table(const std::vector<std::vector<std::string>>& rows, std::string_view indent = "");

}  // namespace reprise::cli

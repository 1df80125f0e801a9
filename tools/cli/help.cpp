#include <algorithm>

#include <fmt/format.h>

#include "tools/cli/terminal.hpp"
#include "tools/cli/usage.hpp"

namespace reprise::cli {
namespace {

constexpr std::size_t help_width = 100;

// Lines after the first begin with `indent` spaces; the first is taken to start there.
std::string wrapped(std::string_view text, std::size_t indent) {
  const std::string between = "\n" + std::string(indent, ' ');
  return fmt::format("{}", fmt::join(wrapped_lines(text, help_width - indent), between));
}

}  // namespace

std::string spelling_of(const Option& option) {
  const std::string_view letter = letter_of(option);
  return fmt::format("{}--{} {}", letter.empty() ? "" : fmt::format("-{}, ", letter),
                     long_name_of(option), option.value);
}

std::string help_of(const Option& option) {
  return fmt::format("{}{}", option.help, option.repeats ? " (repeatable)" : "");
}

std::string help_text(const Command& command) {
  std::string text = fmt::format("Usage: reprise {} {} [OPTION...]\n\n{}\n\nOptions:\n",
                                 command.name, command.operands, wrapped(command.about, 0));
  std::size_t width = 0;
  for (const Option& option : command.options) width = std::max(width, spelling_of(option).size());
  for (const Option& option : command.options) {
    text += fmt::format("  {:{}}  {}\n", spelling_of(option), width,
                        wrapped(help_of(option), width + 4));
  }
  return text + fmt::format("\nExamples:\n  {}\n", fmt::join(command.examples, "\n  "));
}

std::string overview_text(std::span<const Command> commands) {
  std::string text =
      "Reprise simulates an arena game's abilities and replays runs bit for bit.\n\n"
      "Usage: reprise COMMAND [OPTION...]\n\nCommands:\n";
  for (const Command& command : commands) {
    text += fmt::format("  {:<13}{}\n", command.name, command.summary);
  }
  return text +
         "\nA RUN is a scenario or a replay. `reprise COMMAND --help` says more.\n"
         "Exit status: 0 fine; 1 an expectation, target or comparison failed; 2 bad input.\n\n"
         "Example:\n  reprise init my-game && cd my-game && reprise check\n";
}

}  // namespace reprise::cli

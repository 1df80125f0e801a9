#include "tools/cli/terminal.hpp"
#include "tools/cli/usage.hpp"

namespace reprise::cli {
namespace {

// Without these escapes, hyphens and quotes are typeset and no longer work when pasted.
std::string roff_line(std::string_view text) {
  std::string line = "\\&";
  for (const char letter : text) {
    line += letter == '\\'   ? "\\e"
            : letter == '-'  ? "\\-"
            : letter == '\'' ? "\\(aq"
            : letter == '`'  ? "\\(ga"
            : letter == '\n' ? "\n.br\n\\&"
                             : std::string(1, letter);
  }
  return line + "\n";
}

void print_man_section(const Command& command) {
  print(".SS reprise {} {}\n{}", command.name, command.operands, roff_line(command.about));
  for (const Option& option : command.options) {
    print(".TP\n.B {}{}", roff_line(spelling_of(option)), roff_line(help_of(option)));
  }
  print(".PP\n.RS\n.EX\n");
  for (const std::string_view example : command.examples) write_out(roff_line(example));
  print(".EE\n.RE\n");
}

Status print_man_page(const Arguments& /*arguments*/) {
  const std::vector<Command> commands = all_commands();
  print(
      ".TH REPRISE 1 \"\" Reprise\n"
      ".SH NAME\nreprise \\- simulate an arena game and replay its runs bit for bit\n"
      ".SH SYNOPSIS\n.B reprise\n.I COMMAND\n.RI [ OPTION ...]\n"
      ".SH DESCRIPTION\nA RUN is a scenario or a replay.\n"
      "Results go to standard output, and progress and errors to standard error.\n");
  for (const Command& command : commands)
    print(".TP 14\n.B {}\n{}", command.name, roff_line(command.summary));
  print(".SH COMMANDS\n");
  for (const Command& command : commands) print_man_section(command);
  print(
      ".SH EXIT STATUS\n.TP\n.B 0\nFine.\n.TP\n.B 1\nAn expectation, target or comparison failed.\n"
      ".TP\n.B 2\nBad input or usage.\n"
      ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nTurns colour off.\n"
      ".TP\n.B GITHUB_ACTIONS\nIf true, check prints annotations.\n"
      ".SH SEE ALSO\nThe manual in\n.I share/doc/reprise/docs\nunder the prefix of the "
      "installation.\n");
  return Status::fine;
}

}  // namespace

Command manual_command() {
  return {.name = "manual",
          .summary = "Print the man page",
          .about = "Prints the help of every command as one man page, in roff.",
          .examples = {"reprise manual | man -l -"},
          .run = print_man_page};
}

}  // namespace reprise::cli

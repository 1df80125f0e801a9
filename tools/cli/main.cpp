#include <csignal>

#include <fmt/format.h>

#include "sim/scenario/keys.hpp"
#include "sim/text/words.hpp"
#include "tools/cli/terminal.hpp"
#include "tools/cli/usage.hpp"

namespace reprise::cli {
namespace {

const Command& find_command(std::span<const Command> commands, std::string_view typed) {
  const std::vector<std::string_view> known = names_in(commands);
  if (const std::optional<std::size_t> found = find_name(typed, known)) return commands[*found];
  throw InputError(
      fmt::format("reprise: unknown command {}; {}", in_quotes(typed), suggest(typed, known)));
}

Status dispatch(std::span<const char* const> words) {
  const std::vector<Command> commands = all_commands();
  if (words.empty()) {
    remark(trim(overview_text(commands)));
    return Status::bad_input;
  }
  const std::string_view first = words.front();
  if (first == "--version") {
    print("reprise {}\n", REPRISE_VERSION);
  } else if (first == "help" || first == "--help" || first == "-h") {
    write_out(words.size() > 1 ? help_text(find_command(commands, words[1]))
                               : overview_text(commands));
  } else {
    const Command& command = find_command(commands, first);
    if (const std::optional<Arguments> arguments = parse_arguments(command, words)) {
      return command.run(*arguments);
    }
    write_out(help_text(command));
  }
  return Status::fine;
}

}  // namespace
}  // namespace reprise::cli

int main(int count, char** words) {
  using namespace reprise::cli;
#ifdef SIGPIPE
  // A closed pipe or a file past its limit then fails a write, and drafts are cleaned up.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  try {
    const Status status = dispatch({words + 1, words + count});
    flush_out();
    return static_cast<int>(status);
  } catch (const ReaderLeft&) {
    return static_cast<int>(Status::bad_input);
  } catch (const std::bad_alloc&) {
    remark("reprise: there is not enough memory for this");
  } catch (const std::exception& error) {
    std::fflush(stdout);  // So that the error is the last line of a log.
    remark(error.what());
  }
  return static_cast<int>(Status::bad_input);
}

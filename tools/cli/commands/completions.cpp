#include "tools/cli/terminal.hpp"
#include "tools/cli/usage.hpp"

namespace reprise::cli {
namespace {

std::string with_backslash_before(std::string_view special, std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (special.contains(letter)) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

bool takes_path(const Option& option) { return option.value == "FILE" || option.value == "DIR"; }

void print_for_bash(std::span<const Command> commands) {
  print(
      "_reprise() {{\n  local typed=${{COMP_WORDS[COMP_CWORD]}} words=\n"
      "  if ((COMP_CWORD == 1)); then\n    words='--help --version");
  for (const Command& command : commands) print(" {}", command.name);
  print("'\n  elif [[ $typed == -* ]]; then\n    case ${{COMP_WORDS[1]}} in\n");
  for (const Command& command : commands) {
    print("      {}) words='--help", command.name);
    for (const Option& option : command.options) print(" --{}", long_name_of(option));
    print("' ;;\n");
  }
  print(
      "    esac\n  fi\n  COMPREPLY=($(compgen -W \"$words\" -- \"$typed\"))\n}}\n"
      "complete -o default -F _reprise reprise\n");
}

void print_for_zsh(std::span<const Command> commands) {
  const auto in_string = [](std::string_view text) { return with_backslash_before("\"$`", text); };
  print("#compdef reprise\nif ((CURRENT == 2)); then\n  local -a described=(\n");
  for (const Command& command : commands)
    print("    \"{}:{}\"\n", command.name, in_string(command.summary));
  print(
      "  )\n  _describe command described\n  return\nfi\nshift words\n((CURRENT--))\ncase "
      "$words[1] in\n");
  for (const Command& command : commands) {
    print("  {}) _arguments '--help[Explain this command]' '*:file:_files'", command.name);
    for (const Option& option : command.options) {
      print(" \\\n    \"{}--{}[{}]", option.repeats ? "*" : "", long_name_of(option),
            in_string(with_backslash_before("[]", option.help)));
      if (!option.value.empty()) {
        print(":{}:{}", with_backslash_before(":", option.value),
              takes_path(option) ? "_files" : " ");
      }
      print("\"");
    }
    print(" ;;\n");
  }
  print("esac\n");
}

void print_for_fish(std::span<const Command> commands) {
  for (const Command& command : commands) {
    print("complete -c reprise -n __fish_use_subcommand -f -a {} -d '{}'\n", command.name,
          with_backslash_before("'\\", command.summary));
    for (const Option& option : command.options) {
      const std::string_view value = takes_path(option) ? " -r" : " -x";
      print("complete -c reprise -n '__fish_seen_subcommand_from {}' -l {}{} -d '{}'\n",
            command.name, long_name_of(option), option.value.empty() ? "" : value,
            with_backslash_before("'\\", option.help));
    }
  }
}

Status print_completions(const Arguments& arguments) {
  constexpr std::array printers{print_for_bash, print_for_zsh, print_for_fish};
  printers[arguments.operand_choice(0, "SHELL", names("bash", "zsh", "fish"))](all_commands());
  return Status::fine;
}

}  // namespace

Command completions_command() {
  return {
      .name = "completions",
      .summary = "Print a shell's script for completing commands and options",
      .operands = "SHELL",
      .about = "SHELL is bash, zsh or fish. An installed Reprise has all three in place already.",
      .examples = {"source <(reprise completions bash)", "reprise completions fish | source"},
      .run = print_completions};
}

}  // namespace reprise::cli

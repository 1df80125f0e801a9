// A command is one file in commands/, which defines `Command NAME_command()`. CMake lists them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sim/core/rule_list.hpp"
#include "sim/text/files.hpp"

namespace reprise::cli {

enum class Status { fine = 0, failed = 1, bad_input = 2 };

struct Option {
  std::string_view name;   // "record", or with a letter, "o,output".
  std::string_view value;  // Such as "FILE"; empty for a flag.
  std::string_view help;
  bool repeats = false;
};

constexpr Option json_option{"json", "", "Print the result as JSON"};

constexpr Option jobs_option{"jobs", "N", "Threads to use (default: one for each core)"};

// What the user typed. Options go by their long names, and bad values fail naming the option.
class Arguments {
 public:
  std::vector<std::string> operands;
  std::map<std::string, std::vector<std::string>, std::less<>> options;

  bool has(std::string_view option) const { return options.contains(option); }
  std::vector<std::string> all(std::string_view option) const;
  std::optional<std::string> text(std::string_view option) const;
  std::string required(std::string_view option) const;
  std::optional<Path> path(std::string_view option) const;
  std::optional<double> number(std::string_view option, Range range,
                               std::string_view unit = "") const;
  std::optional<int> whole_number(std::string_view option, Range range) const;
  std::optional<std::size_t> choice(std::string_view option, Names choices) const;

  Path operand_path(std::size_t index) const { return path_of(operands.at(index)); }
  std::vector<Path> operand_paths() const;
  std::size_t operand_choice(std::size_t index, std::string_view what, Names choices) const;
};

// For errors: "--set a=1".
Place option_place(std::string_view option, std::string_view value);

struct Command {
  std::string_view name;
  std::string_view summary;  // One line, for the list of commands.
  // Such as "RUN [RUN]" or "REPLAY...". It also sets how many are taken.
  std::string_view operands;
  std::string_view about;  // A paragraph for --help.
  std::vector<Option> options;
  std::vector<std::string_view> examples;
  Status (*run)(const Arguments& arguments);
};

// By name.
std::vector<Command> all_commands();

}  // namespace reprise::cli

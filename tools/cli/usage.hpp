// Reading a command line, and explaining one.
#pragma once

#include <span>

#include "tools/cli/command.hpp"

namespace reprise::cli {

// "o" and "output" of "o,output". The letter may be empty.
std::string_view letter_of(const Option& option);
std::string_view long_name_of(const Option& option);

// `words` begin with the command's name. Empty if they ask for help.
std::optional<Arguments> parse_arguments(const Command& command,
                                         std::span<const char* const> words);

// Such as "-o, --output FILE", and what is said of it.
std::string spelling_of(const Option& option);
std::string help_of(const Option& option);

std::string help_text(const Command& command);
std::string overview_text(std::span<const Command> commands);

}  // namespace reprise::cli

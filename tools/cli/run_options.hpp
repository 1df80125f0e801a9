// The options of every command that reads rules.
#pragma once

#include "sim/scenario/overrides.hpp"
#include "tools/cli/command.hpp"

namespace reprise::cli {

// A command's own options, then --set, --use and --seed.
std::vector<Option> with_run_options(std::vector<Option> options);

Overrides overrides_of(const Arguments& arguments);

// The file that an option names for writing. Fails if it is one of the command's inputs.
std::optional<Path> output_path(const Arguments& arguments, std::string_view option,
                                std::span<const Path> inputs);

}  // namespace reprise::cli

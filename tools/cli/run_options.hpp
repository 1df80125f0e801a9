// What the commands that read rules or runs share.
#pragma once

#include "sim/replay/frames.hpp"
#include "sim/scenario/scenario.hpp"
#include "tools/cli/command.hpp"

namespace reprise::cli {

// A command's own options, then --set, --use and --seed.
std::vector<Option> with_run_options(std::vector<Option> options);

// `keys` are for the Luau scripts of --use.
Overrides overrides_of(const Arguments& arguments, const std::optional<Path>& keys = {});

// 0 for one on each core.
int jobs_of(const Arguments& arguments);

// A RUN's file, and if it is played, all that was read for that.
std::vector<Path> files_behind(const Frames& run, const Path& file);

// Warns if a what-if goes on past its recorded inputs, by this many ticks or by those played.
void note_idling(const Scenario& scenario, Tick ticks);
void note_idling(const Frames& run);

// The file that an option names for writing. Fails if it is one of the command's inputs.
std::optional<Path> output_path(const Arguments& arguments, std::string_view option,
                                std::span<const Path> inputs);

// Finds out before the work, and not after it, whether these options' files can be written.
void check_outputs(const Arguments& arguments, Names options, std::span<const Path> inputs);

}  // namespace reprise::cli

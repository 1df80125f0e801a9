#include "tools/cli/run_options.hpp"

#include <algorithm>

#include "sim/scenario/from_replay.hpp"
#include "sim/scenario/luau/game_script.hpp"
#include "sim/scenario/played.hpp"
#include "sim/study/limits.hpp"
#include "sim/text/numbers.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {

std::vector<Option> with_run_options(std::vector<Option> options) {
  options.insert(options.end(),
                 {{"set", "KEY=VALUE", "Change a rule, or a value such as ana.ping_ms", true},
                  {"use", "FILE", "Apply a rules file, before any --set", true},
                  {"seed", "N", "Use this seed"}});
  return options;
}

Overrides overrides_of(const Arguments& arguments, const std::optional<Path>& keys) {
  Overrides overrides;
  for (const std::string& typed : arguments.all("use")) {
    const Path file = path_of(typed);
    overrides.use(file, {}, luau::is_script(file) ? keys : std::nullopt);
  }
  for (const std::string& text : arguments.all("set")) {
    overrides.assignments.push_back(parse_assignment(text, option_place("set", text)));
  }
  if (const std::optional<std::string> seed = arguments.text("seed")) {
    overrides.seed = read_seed(*seed, option_place("seed", *seed));
  }
  return overrides;
}

int jobs_of(const Arguments& arguments) {
  return arguments.whole_number("jobs", {1, limits::jobs}).value_or(0);
}

std::vector<Path> files_behind(const Frames& run, const Path& file) {
  const auto* played = dynamic_cast<const Played*>(&run);
  return played != nullptr ? played->scenario().files : std::vector{file};
}

void note_idling(const Scenario& scenario, Tick ticks) {
  if (const auto text = remark_on_idling(scenario, ticks)) note_all({&*text, 1});
}

void note_idling(const Frames& run) {
  if (const auto* played = dynamic_cast<const Played*>(&run)) {
    note_idling(played->scenario(), run.tick());
  }
}

std::optional<Path> output_path(const Arguments& arguments, std::string_view option,
                                std::span<const Path> inputs) {
  std::optional<Path> output = arguments.path(option);
  for (const Path& input : inputs) {
    std::error_code missing;
    if (output && std::filesystem::equivalent(*output, input, missing)) {
      fail(option_place(option, path_text(*output)),
           "this would write over a file that the command reads; give another name");
    }
  }
  return output;
}

void check_outputs(const Arguments& arguments, Names options, std::span<const Path> inputs) {
  std::vector<Path> outputs;
  for (const std::string_view option : options) {
    const std::optional<Path> output = output_path(arguments, option, inputs);
    if (!output) continue;
    if (std::ranges::count(outputs, output->lexically_normal()) > 0) {
      fail(option_place(option, path_text(*output)),
           "another option writes this file too; give each its own");
    }
    outputs.push_back(output->lexically_normal());
    std::error_code unknown;
    if (!std::filesystem::is_other(*output, unknown)) const AtomicFile trial(*output);
  }
}

}  // namespace reprise::cli

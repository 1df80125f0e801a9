#include "tools/cli/study/options.hpp"

#include "tools/cli/run_options.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {

std::vector<Option> with_study_options(std::vector<Option> options) {
  options.insert(options.end(), {jobs_option, study_html_option, json_option});
  return with_run_options(std::move(options));
}

std::vector<study::Typed> typed_values(const Arguments& arguments, std::string_view option) {
  std::vector<study::Typed> values;
  for (const std::string& text : arguments.all(option)) {
    values.push_back({text, option_place(option, text)});
  }
  return values;
}

std::vector<study::Typed> typed_list(const Arguments& arguments, std::string_view option) {
  std::vector<study::Typed> values;
  for (const study::Typed& list : typed_values(arguments, option)) {
    for (const std::string_view item : study::split_outside_brackets(list.text, ',')) {
      values.push_back({std::string(item), list.place});
    }
  }
  return values;
}

std::vector<study::Typed> required_values(const Arguments& arguments, std::string_view option) {
  arguments.required(option);
  return typed_values(arguments, option);
}

std::optional<Overrides> patched_overrides(const Arguments& arguments, Overrides overrides) {
  const std::optional<Path> patch = arguments.path("against");
  if (!patch) return std::nullopt;
  overrides.use(*patch, {});
  return overrides;
}

void note_limits_of(const Scenario& scenario) {
  note_all(scenario.remarks);
  note_idling(scenario, scenario.setup.ticks);
}

}  // namespace reprise::cli

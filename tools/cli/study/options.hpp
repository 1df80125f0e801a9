// The options of the commands that do many runs.
#pragma once

#include "sim/study/knob.hpp"
#include "tools/cli/command.hpp"

namespace reprise::cli {

constexpr Option study_html_option{"html", "FILE", "Write a page with charts"};

// A command's own options, then --jobs, --html, --json, --set, --use and --seed.
std::vector<Option> with_study_options(std::vector<Option> options);

std::vector<study::Typed> typed_values(const Arguments& arguments, std::string_view option);
// Also splits each at its commas.
std::vector<study::Typed> typed_list(const Arguments& arguments, std::string_view option);
// Fails if there is none.
std::vector<study::Typed> required_values(const Arguments& arguments, std::string_view option);

// The overrides, and then the rules file of --against.
std::optional<Overrides> patched_overrides(const Arguments& arguments, Overrides overrides);

// What its maps left out, and where its inputs end if they are recorded and runs may go further.
void note_limits_of(const Scenario& scenario);

}  // namespace reprise::cli

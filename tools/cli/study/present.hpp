// Hands a study's result to the user: as text, as a page and as a rules file.
#pragma once

#include "sim/study/knob.hpp"
#include "tools/cli/command.hpp"

namespace reprise::cli {

// Writes the page if --html asks for it, and prints the report unless --json does: its notes and
// tables, with long ones cut.
void present(const Arguments& arguments, const report::Report& report,
             std::size_t most_rows = 2000);

// Fails if there is a --write, and no knob is a rule.
void check_writable_rules(const Arguments& arguments, std::span<const study::Knob> knobs);
// Saves the rules among the knobs for --write. `about` goes into a comment.
void write_rules(const Arguments& arguments, std::span<const study::Knob> knobs,
                 std::span<const double> point, std::span<const std::string> about);

}  // namespace reprise::cli

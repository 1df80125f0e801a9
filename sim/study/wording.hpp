// How the reports write figures and commands.
#pragma once

#include <span>
#include <string>

#include "sim/game/classes.hpp"
#include "sim/study/statistics.hpp"

namespace reprise::study {

// Each gives "-" for what is missing.
std::string number_text(double number);
std::string signed_text(double number);
std::string percent_text(double share);
std::string interval_text(const Estimate& estimate);  // "1.2 to 3.4"
std::string share_text(const Estimate& estimate);     // "52% (45-59)"
std::string change_text(const Estimate& estimate);    // "+1.5 +- 0.3"

std::string with_unit(std::string_view label, std::string_view unit);  // "range (studs)"

report::Note bots_note();
report::Note stopped_note(std::uint64_t done, std::uint64_t planned);

// One argument of a command that a user can paste into a shell.
std::string shell_word(std::string_view text);

// The settings as nested YAML, each line after `indent`.
std::string rules_yaml(std::span<const Setting> settings, std::string_view indent = "");

}  // namespace reprise::study

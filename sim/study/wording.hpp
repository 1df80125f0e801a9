// How the reports write figures.
#pragma once

#include <string>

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

}  // namespace reprise::study

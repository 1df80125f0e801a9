// The results of a check, for people and for CI systems.
#pragma once

#include "sim/check/check.hpp"

namespace reprise {

// "superjump-gap differs from its golden". Printable.
std::string headline_of(const CheckResult& result, const CheckOptions& options);
std::vector<ComparisonLine> details_of(const CheckResult& result, const CheckOptions& options);

// "12 scenarios: 11 passed, 1 differs".
std::string totals_of(std::span<const CheckResult> results);

// Whether there is more to say than that it passed.
bool is_notable(const CheckResult& result);

std::string junit_report(std::span<const CheckResult> results, const CheckOptions& options);
std::string markdown_report(std::span<const CheckResult> results, const CheckOptions& options);
// Workflow commands, which GitHub shows at the scenarios' lines.
std::string github_annotations(std::span<const CheckResult> results, const CheckOptions& options);

}  // namespace reprise

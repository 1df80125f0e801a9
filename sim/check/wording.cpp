#include <algorithm>

#include <fmt/format.h>

#include "sim/check/reports.hpp"
#include "sim/text/shell.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

std::string predicate_of(const CheckResult& result, const CheckOptions& options) {
  const std::string at_base = options.base ? " at " + printable(*options.base) : "";
  switch (result.status) {
    case CheckStatus::passed:
      return "passed";
    case CheckStatus::written:
      return result.golden ? "has its golden written anew" : "has its first golden written";
    case CheckStatus::removed:
      return options.base ? "had a golden" + at_base + ", and is gone"
                          : "has its obsolete golden removed";
    case CheckStatus::added:
      return "is new: it had no golden" + at_base;
    case CheckStatus::differs:
      return "differs from its golden" + at_base;
    case CheckStatus::unmet:
      return "fails " + counted(result.unmet.size(), "expectation");
    case CheckStatus::missing:
      return "is missing its golden";
    case CheckStatus::damaged:
      return "has a damaged golden" + at_base;
    case CheckStatus::obsolete:
      return "is obsolete: no scenario wants the golden " + path_text(result.file);
    case CheckStatus::invalid:
      return "cannot be run";
  }
  return "";
}

std::string update_command(const CheckOptions& options) {
  const auto word = [](const Path& path) { return shell_word(path_text(path)); };
  std::string command = "reprise check";
  if (options.scenarios != "scenarios") command += " " + word(options.scenarios);
  if (options.scenarios != "scenarios" || options.replays != "replays")
    command += " --replays " + word(options.replays);
  return command + " --update";
}

}  // namespace

std::string headline_of(const CheckResult& result, const CheckOptions& options) {
  return printable(result.name) + " " + predicate_of(result, options);
}

std::vector<ComparisonLine> details_of(const CheckResult& result, const CheckOptions& options) {
  std::vector<ComparisonLine> lines;
  if (result.comparison) lines = lines_of(*result.comparison);
  std::ranges::move(lines_of(result.blames), std::back_inserter(lines));
  if (!result.message.empty())
    lines.push_back({result.failed() ? "error" : "remark", result.message});
  for (const UnmetExpectation& unmet : result.unmet) {
    lines.push_back({"unmet", unmet.claim,
                     fmt::format("{} ({}:{})", unmet.finding, path_text(result.file), unmet.line)});
  }
  const bool what_if = !options.overrides.empty();
  if (!result.failed() || result.status == CheckStatus::invalid || options.base || what_if)
    return lines;
  if (!result.unmet.empty() && result.status != CheckStatus::unmet) {
    lines.push_back({"remark", "--update records no golden while an expectation fails"});
  } else if (result.unmet.empty() && !options.update) {
    lines.push_back({"accept", update_command(options)});
  }
  return lines;
}

std::string totals_of(std::span<const CheckResult> results) {
  std::vector<std::string> counts;
  for (std::size_t i = 0; i < enum_names<CheckStatus>.size(); ++i) {
    const auto status = static_cast<CheckStatus>(i);
    const auto count = std::ranges::count(results, status, &CheckResult::status);
    const bool is_plural = status == CheckStatus::differs && count > 1;
    if (count > 0)
      counts.push_back(fmt::format("{} {}", count, is_plural ? "differ" : name_of(status)));
  }
  const auto scenarios = std::ranges::count_if(
      results, [](const CheckResult& result) { return !result.files.empty(); });
  return fmt::format("{}: {}", counted(scenarios, "scenario"), fmt::join(counts, ", "));
}

bool is_notable(const CheckResult& result) {
  return result.status != CheckStatus::passed || !result.message.empty() ||
         (result.comparison && !result.comparison->causes.empty());
}

}  // namespace reprise

#include "tools/cli/study/robust.hpp"

#include <algorithm>

#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"
#include "tools/cli/run_options.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

void print_flip(const study::Flip& flip) {
  std::vector<std::string> settings;
  settings.reserve(flip.settings.size());
  for (const Setting& setting : flip.settings) {
    settings.push_back(fmt::format("{} = {}", printable(setting.name), short_text(setting.value)));
  }
  print("  {}  {}\n", styled(Style::warning, "flips"), printable(flip.claim.text));
  print("         {} with {}: {}", flip.passes_today ? "fails" : "passes",
        fmt::format("{}", fmt::join(settings, " and ")), flip.finding);
  cli::print("{}\n", flip.edge ? fmt::format("; it turns at {}", *flip.edge) : "");
}

void print_robustness(const study::Robustness& robustness, const Path& file) {
  const std::string rules = counted(robustness.tried.size(), "assumed rule");
  if (robustness.verdicts == 0) {
    print("{} has no expectations for --robust to try\n", path_text(file));
  } else if (robustness.flips.empty()) {
    print("{} is {}: no verdict flips across {}\n", path_text(file), styled(Style::good, "robust"),
          rules);
  } else {
    print("{} is {} across {}\n", path_text(file), styled(Style::warning, "not robust"), rules);
  }
  std::vector<std::string> to_calibrate;
  for (const study::Flip& flip : robustness.flips) {
    print_flip(flip);
    for (const Setting& setting : flip.settings) {
      if (std::ranges::count(to_calibrate, setting.name) == 0) to_calibrate.push_back(setting.name);
    }
  }
  if (!to_calibrate.empty()) {
    print("  calibrate {}: see `reprise calibrate --help`\n",
          printable(fmt::format("{}", fmt::join(to_calibrate, ", "))));
  }
  for (const std::string& key : robustness.settled) {
    print("  {} has a value of your own, and was left alone\n", printable(key));
  }
}

Json robustness_json(const study::Robustness& robustness) {
  Json flips = Json::array();
  for (const study::Flip& flip : robustness.flips) {
    flips.push_back({{"expectation", flip.claim.text},
                     {"passes_today", flip.passes_today},
                     {"rules", json_of(flip.settings)},
                     {"finding", flip.finding},
                     {"turns_at", flip.edge ? Json(*flip.edge) : Json()}});
  }
  return {{"passed", robustness.flips.empty()},
          {"tried", robustness.tried},
          {"settled", robustness.settled},
          {"flips", flips}};
}

}  // namespace

RobustCheck::RobustCheck(const Arguments& arguments, const RunFile& file,
                         const Overrides& overrides) {
  if (!arguments.has("robust")) return;
  study::Runner runner({});
  runs_.emplace_back(file.path(), study::try_assumptions(file, overrides, runner));
}

RobustCheck::RobustCheck(const Arguments& arguments, std::span<const CheckResult> checked,
                         const Overrides& overrides)
    : is_of_a_folder_(arguments.has("robust")) {
  if (!arguments.has("robust")) return;
  study::Runner runner({.jobs = jobs_of(arguments)});
  MapLoader maps;
  for (const CheckResult& result : checked) {
    if (result.expectations == 0 || result.status == CheckStatus::invalid) continue;
    runs_.emplace_back(result.file,
                       study::try_assumptions(RunFile(result.file, maps), overrides, runner));
  }
}

bool RobustCheck::passed() const {
  return std::ranges::all_of(runs_, [](const auto& run) { return run.second.flips.empty(); });
}

void RobustCheck::print() const {
  std::size_t robust = 0;
  for (const auto& [file, robustness] : runs_) {
    if (robustness.flips.empty()) ++robust;
    if (is_of_a_folder_ && robustness.flips.empty()) continue;
    cli::print("\n");
    print_robustness(robustness, file);
  }
  if (is_of_a_folder_) cli::print("\n{} of {} robust\n", robust, counted(runs_.size(), "scenario"));
}

Json RobustCheck::added_to(Json result) const {
  for (const auto& [file, robustness] : runs_) {
    (is_of_a_folder_ ? result["robust"][path_text(file)] : result["robust"]) =
        robustness_json(robustness);
  }
  if (!passed()) result["passed"] = false;
  return result;
}

}  // namespace reprise::cli

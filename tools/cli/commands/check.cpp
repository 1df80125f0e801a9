#include <chrono>
#include <cstdlib>
#include <thread>

#include "sim/check/folders.hpp"
#include "sim/check/reports.hpp"
#include "tools/cli/comparison_json.hpp"
#include "tools/cli/pages.hpp"
#include "tools/cli/run_options.hpp"
#include "tools/cli/study/robust.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

CheckOptions check_options(const Arguments& arguments) {
  CheckOptions options{.update = arguments.has("update"),
                       .filters = arguments.all("filter"),
                       .base = arguments.text("base"),
                       .tolerance = tolerance_of(arguments),
                       .blame = arguments.has("blame"),
                       .jobs = jobs_of(arguments),
                       .overrides = overrides_of(arguments)};
  for (const std::string_view other : names("base", "set", "use", "seed")) {
    if (!options.update || !arguments.has(other)) continue;
    throw InputError(
        fmt::format("reprise check: --update records the scenarios as their files have "
                    "them, so it does not go with --{}; leave one out",
                    other));
  }
  locate_scenarios(arguments.operands.empty() ? "scenarios" : arguments.operand_path(0),
                   arguments.path("replays"), options);
  return options;
}

Json check_json(std::span<const CheckResult> results) {
  Json list = Json::array();
  for (const CheckResult& result : results) {
    Json unmet = Json::array();
    for (const auto& [claim, finding, line] : result.unmet) {
      unmet.push_back({{"expectation", claim}, {"finding", finding}, {"line", line}});
    }
    Json& json = list.emplace_back(Json{{"name", result.name},
                                        {"file", path_text(result.file)},
                                        {"passed", !result.failed()},
                                        {"status", name_of(result.status)},
                                        {"expectations", result.expectations},
                                        {"unmet", std::move(unmet)}});
    if (!result.message.empty()) json["message"] = result.message;
    if (result.comparison) json.update(json_of(*result.comparison));
    if (!result.blames.empty()) json["blame"] = json_of(std::span(result.blames));
  }
  return {{"passed", std::ranges::none_of(results, &CheckResult::failed)},
          {"scenarios", std::move(list)}};
}

void print_check(std::span<const CheckResult> results, const CheckOptions& options,
                 const Arguments& arguments) {
  for (const CheckResult& result : results) {
    if (!is_notable(result) && !arguments.has("verbose")) continue;
    print("{}\n{}",
          styled(result.failed() ? Style::bad : Style::good, headline_of(result, options)),
          text_of(details_of(result, options)));
    if (result.status == CheckStatus::invalid && !is_terminal(stdout)) remark(result.message);
  }
  const bool failed = std::ranges::any_of(results, &CheckResult::failed);
  print("{}\n", styled(failed ? Style::bad : Style::good, totals_of(results)));
  const char* in_actions = std::getenv("GITHUB_ACTIONS");
  if (arguments.has("github") ||
      (in_actions != nullptr && std::string_view(in_actions) == "true")) {
    write_out(github_annotations(results, options));
  }
}

void check_reports(const Arguments& arguments, const CheckOptions& options,
                   std::vector<Path> kept) {
  for (NamedFile& golden : files_under(options.replays, names(".replay")))
    kept.push_back(std::move(golden.file));
  check_outputs(arguments, names("junit", "markdown"), kept);
}

// Gives the files that were read in `inputs`.
Status check_once(const Arguments& arguments, std::vector<Path>& inputs) {
  const CheckOptions options = check_options(arguments);
  const std::vector<CheckResult> results = check_scenarios(options);
  for (const CheckResult& result : results)
    inputs.insert(inputs.end(), result.files.begin(), result.files.end());
  check_reports(arguments, options, inputs);
  const RobustCheck robust(arguments, results, options.overrides);
  if (arguments.has("json")) {
    print_json(robust.added_to(check_json(results)));
  } else {
    print_check(results, options, arguments);
    robust.print();
  }
  if (const auto file = arguments.path("junit")) write_file(*file, junit_report(results, options));
  if (const auto file = arguments.path("markdown"))
    write_file(*file, markdown_report(results, options));
  if (const auto folder = arguments.path("html"))
    write_failure_pages(*folder, results, options.overrides);
  if (std::ranges::count(results, CheckStatus::invalid, &CheckResult::status) > 0)
    return Status::bad_input;
  if (!robust.passed()) return Status::failed;
  return std::ranges::any_of(results, &CheckResult::failed) ? Status::failed : Status::fine;
}

[[noreturn]] void check_on_every_change(const Arguments& arguments) {
  // Editors and file systems differ in what they announce, and looking costs little.
  constexpr std::chrono::milliseconds pause(200);
  const CheckOptions options = check_options(arguments);
  std::vector<Path> inputs;
  for (;;) {
    FileStamps stamps = stamps_of(options, inputs);
    try {
      check_once(arguments, inputs);
    } catch (const InputError& error) {
      remark(error.what());
    }
    std::ranges::sort(inputs);
    inputs.erase(std::unique(inputs.begin(), inputs.end()), inputs.end());
    // Files keep their stamps from before the check, so that a change during it is seen.
    stamps.merge(stamps_of(options, inputs));
    flush_out();
    remark("Watching for changes; Ctrl-C stops.");
    while (stamps == stamps_of(options, inputs)) std::this_thread::sleep_for(pause);
  }
}

Status check_folder(const Arguments& arguments) {
  if (arguments.has("watch")) check_on_every_change(arguments);
  std::vector<Path> inputs;
  return check_once(arguments, inputs);
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .summary = "Run all scenarios against their goldens and expectations",
      .operands = "[DIR]",
      .about =
          "Runs each scenario in DIR (default: scenarios) and compares it with its golden, "
          "NAME.replay in the folder `replays` beside DIR. It writes no golden without "
          "--update, and fails on one that is missing, obsolete or damaged.",
      .options = with_run_options(
          {{"replays", "DIR", "Where the goldens are"},
           {"update", "", "Record the goldens that changed, and remove obsolete ones"},
           {"filter", "TEXT", "Only scenarios with this in their name; * and ? work", true},
           {"base", "REF", "Compare with the goldens of this git revision"},
           {"watch", "", "Check again whenever a file changes"},
           tolerance_option,
           blame_option,
           robust_option,
           {"junit", "FILE", "Write JUnit XML"},
           {"markdown", "FILE", "Write a summary for a pull request"},
           {"html", "DIR", "Write a page that plays each failure, with its golden as a ghost"},
           {"github", "", "Print GitHub annotations; the default in GitHub Actions"},
           {"verbose", "", "List the scenarios that pass too"},
           jobs_option,
           json_option}),
      .examples = {"reprise check", "reprise check --filter superjump --set physics.gravity=150",
                   "reprise check --base origin/main --markdown summary.md"},
      .run = check_folder};
}

}  // namespace reprise::cli

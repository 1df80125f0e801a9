#include "sim/study/limits.hpp"
#include "tools/cli/run_options.hpp"
#include "tools/cli/study/options.hpp"
#include "tools/cli/study/present.hpp"
#include "tools/cli/study/results_json.hpp"
#include "tools/cli/study/session.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

Status run_tune(const Arguments& arguments) {
  const Overrides overrides = overrides_of(arguments);
  MapLoader maps;
  std::vector<RunFile> files;
  std::vector<Path> inputs;
  for (const Path& file : arguments.operand_paths()) {
    const Scenario scenario = files.emplace_back(file, maps).resolve(overrides);
    note_limits_of(scenario);
    inputs.insert(inputs.end(), scenario.files.begin(), scenario.files.end());
  }
  const study::Targets targets(files, overrides, required_values(arguments, "vary"),
                               typed_values(arguments, "target"), arguments.has("expect"));
  check_writable_rules(arguments, targets.knobs());
  check_outputs(arguments, names("write", "html"), inputs);

  Session session(arguments);
  const study::Tuning tuning =
      study::tune(targets, arguments.whole_number("seeds", {2, limits::seeds}), session.runner());
  session.clear_progress();
  present(arguments, report_of(tuning));
  if (arguments.has("json")) print_result_json(tuning);
  if (tuning.met) {
    std::vector<std::string> about{"Tuned to meet:"};
    for (const study::Outcome& outcome : tuning.outcomes)
      about.push_back("  " + outcome.claim.text);
    write_rules(arguments, tuning.knobs, tuning.best, about);
  } else if (arguments.has("write")) {
    remark("nothing was written, since the targets are not met");
  }
  return session.status(tuning.met);
}

}  // namespace

Command tune_command() {
  return {
      .name = "tune",
      .summary = "Search for values that meet targets",
      .operands = "RUN...",
      .about =
          "Finds values within the bounds that meet every target, and prefers few changes and "
          "round numbers near today's. A target is an expectation; it applies to each run "
          "that has its metric, or as 'NAME: TARGET' to the run in NAME.yaml. Where the seed "
          "matters, a target is judged on the mean, and confirmed on fresh seeds. If there is "
          "no answer it says how near it came, and exits with status 1.",
      .options = with_study_options({
          {"vary", "KEY=LOW:HIGH", "A rule or a value of the scenario, and its bounds", true},
          {"target", "EXPECTATION", "What must hold (default: the runs' own expectations)", true},
          {"expect", "", "Meet the runs' own expectations as well as the targets"},
          {"seeds", "N",
           "Runs at each point if the seed matters (default: as the tolerance needs)"},
          {"write", "FILE", "Save the answer as a rules file, for --use"},
      }),
      .examples = {"reprise tune scenarios/superjump.yaml "
                   "--vary abilities.superjump.forward_per_tau=10:60 "
                   "--target 'bo.alive = true' --write patch.yaml"},
      .run = run_tune,
  };
}

}  // namespace reprise::cli

#include "tools/cli/run_options.hpp"
#include "tools/cli/study/options.hpp"
#include "tools/cli/study/sharded.hpp"

namespace reprise::cli {
namespace {

Status run_merge(const Arguments& arguments) {
  const std::vector<Path> files = arguments.operand_paths();
  const study::ShardSet shards(files);
  check_outputs(arguments, names("csv", "html"), files);

  if (const auto* plan = std::get_if<study::SweepPlan>(&shards.plan())) {
    study::SweepResult result(*plan);
    shards.read([&](const study::Row& row) { result.add(row); });
    present_sweep(arguments, result);
    return Status::fine;
  }
  if (const auto csv = arguments.text("csv")) {
    fail(option_place("csv", *csv), "these are shards of `balance`, which has no CSV; use --json");
  }
  study::BalanceResult result(std::get<study::BalancePlan>(shards.plan()));
  shards.read([&](const study::Row& row) { result.add(row); });
  present_balance(arguments, result);
  return Status::fine;
}

}  // namespace

Command merge_command() {
  return {
      .name = "merge",
      .summary = "Join the shards of a sweep or a balance study",
      .operands = "FILE...",
      .about =
          "Gives exactly what the command would have given on one machine. It refuses shards "
          "that are missing, repeated, unfinished, damaged or from another study.",
      .options = {sweep_csv_option, study_html_option, json_option},
      .examples = {"reprise merge shards/*.jsonl --html balance.html"},
      .run = run_merge,
  };
}

}  // namespace reprise::cli

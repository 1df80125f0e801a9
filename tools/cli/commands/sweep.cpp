#include "sim/study/limits.hpp"
#include "sim/text/shell.hpp"
#include "tools/cli/run_options.hpp"
#include "tools/cli/study/options.hpp"
#include "tools/cli/study/sharded.hpp"

namespace reprise::cli {
namespace {

std::string command_that_plays(const Arguments& arguments) {
  std::string command = "reprise run " + shell_word(arguments.operands[0]);
  for (const std::string option : {"use", "set"}) {
    for (const std::string& value : arguments.all(option)) {
      command += " --" + option + " " + shell_word(value);
    }
  }
  return command;
}

Status run_sweep(const Arguments& arguments) {
  const std::optional<study::Shard> shard = shard_of(arguments);
  MapLoader maps;
  const RunFile file(arguments.operand_path(0), maps);
  const Overrides overrides = overrides_of(arguments);
  const Scenario scenario = file.resolve(overrides);
  const std::vector<Path>& inputs = scenario.files;
  Session session(arguments);
  const study::Sweep sweep = study::prepare_sweep(
      {file, overrides, command_that_plays(arguments), typed_values(arguments, "vary"),
       typed_list(arguments, "metric"), arguments.whole_number("seeds", {1, limits::seeds}),
       arguments.has("sensitivity")},
      session.runner().workers());
  check_outputs(arguments, names("csv", "html", "out"), inputs);
  note_limits_of(scenario);
  if (shard)
    return run_shard(arguments, session, *shard, sweep.plan, sweep.play, inputs, overrides);

  study::SweepResult result(sweep.plan);
  session.runner().begin("sweep", sweep.plan.runs());
  session.runner().run(sweep.plan.runs(), [&](std::uint64_t index, int worker) {
    return [&result, row = sweep.play(index, worker)] { result.add(row); };
  });
  result.close();
  session.clear_progress();
  present_sweep(arguments, result);
  return session.status();
}

}  // namespace

Command sweep_command() {
  return {
      .name = "sweep",
      .summary = "Measure metrics over a grid of values and seeds",
      .operands = "RUN",
      .about =
          "Plays the run at every combination of the values, with the same seeds at each, and "
          "gives each metric's mean, 95% interval and quantiles. A key is a rule, or a value "
          "of the scenario such as ana.ping_ms or ana.inputs.ID.hold. A metric may also be an "
          "expectation, which gives how often it holds.",
      .options = with_study_options({
          {"vary", "KEY=VALUES", "FROM:TO:STEP, or a list such as A,B,C", true},
          {"metric", "NAME", "What to measure (default: what the scenario expects)", true},
          {"seeds", "N", "Runs at each point (default: 100 if the seed matters, else 1)"},
          {"sensitivity", "", "Rank the rules by the effect of a tenth more or less of each"},
          sweep_csv_option,
          shard_option,
          shard_out_option,
      }),
      .examples =
          {"reprise sweep scenarios/superjump.yaml --metric ana.superjump.range "
           "--vary abilities.superjump.forward_per_tau=25:40:5",
           "reprise sweep scenarios/duel.yaml --vary ana.ping_ms=0,100,200 --metric ana.wins",
           "reprise sweep scenarios/superjump.yaml --sensitivity --metric ana.superjump.range"},
      .run = run_sweep,
  };
}

}  // namespace reprise::cli

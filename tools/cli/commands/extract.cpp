#include "sim/extract/extract.hpp"

#include <algorithm>

#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"
#include "tools/cli/json.hpp"
#include "tools/cli/run_options.hpp"
#include "tools/cli/study/options.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

Moment moment_of(const Arguments& arguments, const Setup& setup) {
  const Clock clock = setup.rules.clock();
  constexpr Range any_moment{0, limits::seconds};
  Moment moment{
      .from = clock.ticks(arguments.number("from", any_moment, "s").value_or(0)),
      .to = clock.ticks(arguments.number("to", any_moment, "s").value_or(any_moment.high))};
  moment.margin =
      arguments.number("margin", {4, limits::coordinate}, "studs").value_or(moment.margin);
  if (moment.to <= moment.from) {
    fail(option_place("to", arguments.text("to").value_or("")),
         "the moment must end after it starts");
  }
  for (const study::Typed& name : typed_list(arguments, "players")) {
    moment.players.push_back(find_player(setup, name.text, name.place));
  }
  // In the roster's order, as they were played.
  std::ranges::sort(moment.players);
  moment.players.erase(std::unique(moment.players.begin(), moment.players.end()),
                       moment.players.end());
  return moment;
}

std::string extract_report(const Extract& result, Clock clock) {
  std::string text =
      fmt::format("{} s to {} s, {}, {}, {}\n", short_text(clock.seconds(result.from)),
                  short_text(clock.seconds(result.to)), counted(result.players.size(), "player"),
                  counted(result.inputs, "input"), counted(result.parts, "part"));
  for (const std::string& note : result.remarks) text += "  " + note + "\n";
  text += result.reproduces() ? "It reproduces the outcome" : "It does not reproduce the outcome";
  text += result.farthest == 0
              ? "; every position is the same to the bit."
              : fmt::format("; positions stray by up to {} studs.", short_text(result.farthest));
  for (const std::string& unmet : result.unmet) text += "\n  " + unmet;
  return text;
}

Status extract_moment(const Arguments& arguments) {
  const Path file = arguments.operand_path(0);
  MapLoader maps;
  const Scenario run = RunFile(file, maps).resolve(overrides_of(arguments));
  const std::optional<Path> output = output_path(arguments, "output", run.files);
  const Extract result = extract(run, moment_of(arguments, run.setup), place_of(file));
  if (output) write_file(*output, result.yaml);

  const Clock clock = run.setup.rules.clock();
  if (arguments.has("json")) {
    Json json{{"reproduces", result.reproduces()}, {"from", clock.seconds(result.from)},
              {"to", clock.seconds(result.to)},    {"players", result.players},
              {"inputs", result.inputs},           {"parts", result.parts},
              {"farthest", result.farthest},       {"unmet", result.unmet},
              {"remarks", result.remarks}};
    if (!output) json["scenario"] = result.yaml;
    print_json(json);
  } else if (output) {
    print("Wrote {}: {}\n", path_text(*output), extract_report(result, clock));
  } else {
    write_out(result.yaml);
    remark(extract_report(result, clock));
  }
  return Status::fine;
}

}  // namespace

Command extract_command() {
  return {
      .name = "extract",
      .summary = "Turn a moment of a replay into a small scenario",
      .operands = "REPLAY",
      .about =
          "Writes the starting state, the inputs, the geometry nearby and what happened, as "
          "expectations. Then it runs that scenario and says whether the outcome is the same.",
      .options = with_run_options(
          {{"from", "SECONDS", "Start here, or before an action that is under way"},
           {"to", "SECONDS", "End here, or with the round"},
           {"players", "A,B", "Only these; default: all who are on the map", true},
           {"margin", "STUDS", "Keep the parts this near to the action; default: 20"},
           {"o,output", "FILE", "Write the scenario here, not to standard output"},
           json_option}),
      .examples =
          {"reprise extract replays/superjump.replay --from 4 --to 7 --players ana -o bug.yaml"},
      .run = extract_moment};
}

}  // namespace reprise::cli

#include "tools/cli/run_options.hpp"
#include "tools/cli/study/options.hpp"
#include "tools/cli/study/present.hpp"
#include "tools/cli/study/results_json.hpp"
#include "tools/cli/study/session.hpp"

namespace reprise::cli {
namespace {

Status run_calibrate(const Arguments& arguments) {
  MapLoader maps;
  const RunFile file(arguments.operand_path(0), maps);
  study::CalibrationRequest request{file, overrides_of(arguments),
                                    required_values(arguments, "vary"),
                                    path_of(arguments.required("trace"))};
  if (arguments.has("player")) request.player = typed_values(arguments, "player").back();
  request.align = arguments.has("align");
  Scenario scenario = file.resolve(request.overrides);
  scenario.files.push_back(request.trace);
  check_writable_rules(arguments, study::read_knobs(request.varies, scenario));
  check_outputs(arguments, names("write", "html"), scenario.files);
  note_limits_of(scenario);

  Session session(arguments);
  const study::Calibration calibration = study::calibrate(request, session.runner());
  session.clear_progress();
  present(arguments, report_of(calibration));
  if (arguments.has("json")) print_result_json(calibration);
  if (!calibration.interrupted) {
    const std::string about = "Fitted to " + path_text(request.trace.filename());
    write_rules(arguments, calibration.knobs, calibration.best, {&about, 1});
  }
  return session.status();
}

}  // namespace

Command calibrate_command() {
  return {
      .name = "calibrate",
      .summary = "Fit rules to a trace that was recorded in the game",
      .operands = "RUN",
      .about =
          "The run does what the player in the recording did. The trace is a CSV file with a "
          "time or tick column and any of entity, x, y, z, vx, vy, vz, yaw, health and "
          "grounded; its times may be uneven. tools/studio/record_trace.luau records one in "
          "Roblox Studio. Gives the best values with their intervals, and the error left.",
      .options = with_study_options({
          {"trace", "FILE", "The recording"},
          {"vary", "KEY=LOW:HIGH", "A rule or a value of the scenario, and its bounds", true},
          {"player", "NAME", "Whose trace it is (default: the first player with inputs)"},
          {"align", "", "Also fit how far the trace's clock is off, up to 0.3 s"},
          {"write", "FILE", "Save the fit as a rules file, for --use"},
      }),
      .examples = {"reprise calibrate tools/studio/dash.yaml --trace dash.csv --align "
                   "--vary abilities.dash.responsiveness=5:150"},
      .run = run_calibrate,
  };
}

}  // namespace reprise::cli

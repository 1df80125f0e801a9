#include <algorithm>

#include "sim/scenario/from_replay.hpp"
#include "sim/scenario/played.hpp"
#include "tools/cli/comparison_json.hpp"
#include "tools/cli/pages.hpp"
#include "tools/cli/run_options.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

std::vector<Blame> blame_files(const Path& a, const Path& b, const Overrides& overrides,
                               MapLoader& maps, const Comparison& comparison,
                               std::optional<double> tolerance) {
  const ReplaySource recording = replay_on_disk(a);
  return blame(RunFile(a, maps).resolve(), RunFile(b, maps).resolve(overrides), comparison.causes,
               is_replay_file(a) ? &recording : nullptr, tolerance);
}

Status diff_runs(const Arguments& arguments) {
  const Path file_a = arguments.operand_path(0);
  const Path file_b = arguments.operand_path(arguments.operands.size() - 1);
  const Overrides overrides = overrides_of(arguments);
  if (arguments.operands.size() == 1 && overrides.empty()) {
    throw InputError(
        "reprise diff: name a second RUN, or change the first with --set, --use or --seed");
  }
  const std::optional<double> tolerance = tolerance_of(arguments);
  MapLoader maps;
  const std::unique_ptr<Frames> a = open_frames(file_a, {}, maps);
  const std::unique_ptr<Frames> b = open_frames(file_b, overrides, maps);
  std::vector<Path> inputs = files_behind(*a, file_a);
  std::ranges::copy(files_behind(*b, file_b), std::back_inserter(inputs));
  const std::optional<Path> page = output_path(arguments, "html", inputs);
  const Comparison comparison = compare(*a, *b, tolerance);
  note_idling(*b);
  std::vector<Blame> blames;
  if (arguments.has("blame") && !comparison.equal) {
    blames = blame_files(file_a, file_b, overrides, maps, comparison, tolerance);
  }

  if (arguments.has("json")) {
    Json json = json_of(comparison);
    if (arguments.has("blame")) json["blame"] = json_of(std::span<const Blame>(blames));
    print_json(json);
  } else {
    std::vector<ComparisonLine> lines =
        lines_of(comparison, arguments.has("all") ? SIZE_MAX / 2 : 10);
    std::ranges::move(lines_of(blames), std::back_inserter(lines));
    const std::string verdict =
        comparison.equal
            ? styled(Style::good, fmt::format("are equal over {} ticks", comparison.ticks_a))
            : styled(Style::bad, "differ");
    print("{} and {} {}\n{}", path_text(file_a),
          arguments.operands.size() == 1 ? "its what-if" : path_text(file_b), verdict,
          text_of(lines));
  }
  if (page) write_page(*page, page_of_files(file_a, file_b, overrides, maps, comparison));
  return comparison.equal ? Status::fine : Status::failed;
}

}  // namespace

Command diff_command() {
  return {
      .name = "diff",
      .summary = "Say how two runs differ: cause, first field, effect",
      .operands = "RUN [RUN]",
      .about =
          "Compares every tick. A replay counts as it was recorded, and a scenario is run. "
          "--set, --use and --seed change the second RUN only, which may then be left out.",
      .options = with_run_options({tolerance_option,
                                   blame_option,
                                   {"all", "", "List every cause and effect, not the first ten"},
                                   {"html", "FILE", "Write a page that plays both at once"},
                                   json_option}),
      .examples = {"reprise diff replays/superjump.replay scenarios/superjump.yaml",
                   "reprise diff replays/superjump.replay --set physics.gravity=150"},
      .run = diff_runs};
}

}  // namespace reprise::cli

#include <algorithm>

#include "sim/core/limits.hpp"
#include "sim/scenario/played.hpp"
#include "tools/cli/pages.hpp"
#include "tools/cli/run_options.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

Period period_to_view(const Arguments& arguments) {
  const Range any_second{0, limits::seconds};
  const Period period{arguments.number("from", any_second, "s"),
                      arguments.number("to", any_second, "s")};
  if (period.to && *period.to <= period.from.value_or(0)) {
    fail(option_place("to", arguments.required("to")), "is not after the start; give a later time");
  }
  return period;
}

Status view(const Arguments& arguments) {
  const std::vector<Path> files = arguments.operand_paths();
  arguments.required("output");
  const Period period = period_to_view(arguments);
  MapLoader maps;
  const Overrides overrides = overrides_of(arguments);
  const auto ghost = files.size() > 1 ? open_frames(files[0], {}, maps) : nullptr;
  const auto last = open_frames(files.back(), overrides, maps);
  std::vector<Path> inputs = files_behind(*last, files.back());
  if (ghost) std::ranges::copy(files_behind(*ghost, files[0]), std::back_inserter(inputs));
  const Path output = *output_path(arguments, "output", inputs);

  const ReplayPage page =
      ghost ? page_of_files(files[0], files[1], overrides, maps, compare(*ghost, *last), period)
            : replay_page(path_text(files[0].filename()), {path_text(files[0]), *last}, period);
  note_idling(*last);
  write_page(output, page);
  print("wrote {} ({:.1f} MB)\n", path_text(output), static_cast<double>(page.html.size()) / 1e6);
  return Status::fine;
}

}  // namespace

Command view_command() {
  return {.name = "view",
          .summary = "Write a page that plays a run, or two at once",
          .operands = "RUN [RUN]",
          .about =
              "Writes one HTML file that needs no server and no network. Of two runs the first is "
              "a ghost, and the page opens at their first difference. --set, --use and --seed "
              "change the last run only.",
          .options = with_run_options({{"o,output", "FILE", "The page to write"},
                                       {"from", "SECONDS", "Leave out what comes before"},
                                       {"to", "SECONDS", "Leave out what comes after"}}),
          .examples = {"reprise view scenarios/battle-royale.yaml -o round.html",
                       "reprise view replays/superjump.replay scenarios/superjump.yaml "
                       "--set physics.gravity=150 -o lighter.html"},
          .run = view};
}

}  // namespace reprise::cli

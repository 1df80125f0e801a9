#include "tools/cli/pages.hpp"

#include "sim/replay/reader.hpp"
#include "sim/scenario/played.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {

void write_page(const Path& file, const ReplayPage& page) {
  write_file(file, page.html);
  if (page.remark.empty()) return;
  remark(fmt::format("{}: {}; choose another part with reprise view --from and --to",
                     path_text(file), page.remark));
}

ReplayPage page_of_files(const Path& a, const Path& b, const Overrides& overrides, MapLoader& maps,
                         const Comparison& comparison, const Period& period) {
  const auto ghost = open_frames(a, {}, maps);
  const auto solid = open_frames(b, overrides, maps);
  return comparison_page(path_text(b.filename()), {path_text(a), *ghost},
                         {path_text(b) + (overrides.empty() ? "" : ", changed"), *solid},
                         comparison, period);
}

void write_failure_pages(const Path& folder, std::span<const CheckResult> results,
                         const Overrides& overrides) {
  MapLoader maps;
  for (const CheckResult& result : results) {
    const bool runs =
        result.status != CheckStatus::invalid && result.status != CheckStatus::obsolete;
    if (!result.failed() || !runs) continue;
    const auto frames = open_frames(result.file, overrides, maps);
    ShownRun run{path_text(result.file), *frames};
    for (const UnmetExpectation& unmet : result.unmet) {
      run.faults.push_back(fmt::format("Expected {}: {}", unmet.claim, unmet.finding));
    }
    const Path file = folder / path_of(result.name + ".html");
    if (result.golden && result.comparison && !result.comparison->equal) {
      ReplayReader golden(*result.golden);
      write_page(file,
                 comparison_page(result.name, {"its golden", golden}, run, *result.comparison));
    } else {
      write_page(file, replay_page(result.name, run));
    }
  }
}

}  // namespace reprise::cli

#include "sim/check/check.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include "sim/check/scenario_check.hpp"
#include "sim/scenario/keys.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

std::vector<ScenarioCheck> check_in_parallel(const std::vector<NamedFile>& scenarios,
                                             const CheckOptions& options, Goldens& goldens) {
  std::vector<ScenarioCheck> checks(scenarios.size());
  MapLoader maps;
  tbb::task_arena arena(options.jobs > 0
                            ? std::min(options.jobs, tbb::this_task_arena::max_concurrency())
                            : tbb::task_arena::automatic);
  arena.execute([&] {
    // One at a time, since a round of bots takes a thousand times as long as a jump.
    tbb::parallel_for(
        0UZ, scenarios.size(),
        [&](std::size_t i) { checks[i] = check_scenario(scenarios[i], options, goldens, maps); },
        tbb::simple_partitioner());
  });
  return checks;
}

// A file without players is no scenario if it is in a folder `bots`, or a scenario reads it.
void drop_supporting_files(std::vector<ScenarioCheck>& checks) {
  if (std::ranges::all_of(checks, &ScenarioCheck::has_players)) return;
  std::set<Path> read;
  for (const ScenarioCheck& check : checks) {
    if (!check.has_players) continue;
    for (const Path& file : check.result.files) read.insert(file.lexically_normal());
  }
  std::erase_if(checks, [&read](const ScenarioCheck& check) {
    const Path& file = check.result.file;
    return !check.has_players && (read.contains(file) || file.parent_path().filename() == "bots");
  });
}

CheckResult check_stray_golden(const NamedFile& golden, const CheckOptions& options,
                               const Goldens& goldens) {
  CheckResult result{.name = golden.name, .file = golden.file, .status = CheckStatus::removed};
  if (options.base || (options.update && goldens.remove(golden.name))) return result;
  result.status = CheckStatus::obsolete;
  if (options.update)
    result.message = "it has no summary, so it may be a recording of yours; move or delete it";
  return result;
}

[[noreturn]] void fail_for_nothing(const std::vector<NamedFile>& all, const CheckOptions& options) {
  if (all.empty() || options.filters.empty()) {
    fail(place_of(options.scenarios / path_of(options.within)),
         "there is nothing to check: no scenario (*.yaml) lies here, outside `maps` and `rules`");
  }
  fail(place_of(options.scenarios),
       fmt::format("there is nothing to check: no name has {} in it; {}",
                   in_quotes(options.filters[0]), suggest(options.filters[0], names_in(all))));
}

}  // namespace

std::vector<CheckResult> check_scenarios(const CheckOptions& options) {
  const std::vector<NamedFile> all = scenario_files(options.scenarios);
  std::vector<NamedFile> selected = all;
  std::erase_if(selected,
                [&options](const NamedFile& one) { return !is_selected(one.name, options); });
  Goldens goldens(options.replays, options.base);
  std::vector<ScenarioCheck> checks = check_in_parallel(selected, options, goldens);
  drop_supporting_files(checks);
  if (checks.empty()) fail_for_nothing(all, options);

  const auto judges = [](const ScenarioCheck& check) {
    return check.wants_golden || check.result.expectations > 0;
  };
  if (std::ranges::none_of(checks, judges)) {
    fail(place_of(options.scenarios),
         "there is nothing to check: no scenario has a golden or an "
         "expectation; add `expect`, or remove `golden: false`");
  }

  std::vector<CheckResult> results;
  std::set<std::string> wanted;
  for (ScenarioCheck& check : checks) {
    if (check.wants_golden) wanted.insert(check.result.name);
    results.push_back(std::move(check.result));
  }
  for (const NamedFile& golden : goldens.list()) {
    if (wanted.contains(golden.name) || !is_selected(golden.name, options)) continue;
    results.push_back(check_stray_golden(golden, options, goldens));
  }
  if (options.update) goldens.remove_unused_maps();
  std::ranges::stable_sort(results, {}, &CheckResult::name);
  return results;
}

}  // namespace reprise

#include <utility>

#include "sim/text/words.hpp"
#include "tools/cli/map_options.hpp"
#include "tools/cli/run_options.hpp"
#include "tools/cli/study/options.hpp"
#include "tools/cli/study/present.hpp"
#include "tools/cli/study/results_json.hpp"
#include "tools/cli/study/session.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

// As a scenario in the folder, or else in the current one, names it.
std::string map_file_from(const Path& map, const std::optional<Path>& folder) {
  if (!folder) return map.generic_string();
  using std::filesystem::absolute;
  return std::filesystem::proximate(absolute(map), absolute(*folder)).generic_string();
}

Status run_reach(const Arguments& arguments) {
  const std::optional<Path> folder = arguments.path("scenarios");
  study::ReachRequest request{map_node_of(arguments),
                              map_file_from(arguments.operand_path(0), folder),
                              overrides_of(arguments)};
  request.players =
      arguments.whole_number("players", {1, limits::players}).value_or(request.players);
  request.launches = arguments.whole_number("launches", {1, 1e6}).value_or(request.launches);
  const std::optional<Overrides> patched = patched_overrides(arguments, request.overrides);
  // It casts its own player, so a player's value or a duration would be lost.
  Rules rules_alone;
  assign_rules(rules_alone, patched.value_or(request.overrides).assignments);
  MapLoader maps;
  const Scenario arena =
      study::empty_scenario(request.map, patched.value_or(request.overrides), maps);
  check_outputs(arguments, names("html"), arena.files);
  if (folder) const AtomicFile trial(*folder / "finding.yaml");
  note_all(arena.remarks);

  Session session(arguments);
  std::optional<study::Reach> before;
  study::Reach reach = study::explore_reach(request, maps, session.runner());
  if (patched && !session.runner().interrupted()) {
    request.overrides = *patched;
    before = std::exchange(reach, study::explore_reach(request, maps, session.runner()));
  }
  session.clear_progress();

  for (const study::Finding& finding : reach.findings) {
    if (folder && !finding.file.empty()) write_file(*folder / finding.file, finding.route.scenario);
  }
  constexpr std::size_t rows_on_a_screen = 15;
  const study::Reach* earlier = before ? &*before : nullptr;
  present(arguments, report_of(reach, earlier, folder ? path_text(*folder) : ""), rows_on_a_screen);
  if (arguments.has("json")) print_result_json(reach, earlier);
  return session.status();
}

}  // namespace

Command reach_command() {
  return {
      .name = "reach",
      .summary = "Find where on a map players can get to, and with what",
      .operands = "MAP",
      .about =
          "Walks, jumps, dashes and launches from the spawns. Gives the surfaces that need "
          "Dash or a Superjump of some tau, the share of launches that end in the void, and "
          "whether anyone can get out of the arena or onto its roof. Each finding comes with "
          "a scenario that does it.",
      .options = with_study_options(with_map_options({
          {"scenarios", "DIR", "Write each finding's scenario into this folder"},
          {"against", "RULES", "Show what this rules file opens or closes"},
          {"players", "N", "How many spawns to start from (default: 8)"},
          {"launches", "N", "Random launches of each strength (default: 2000)"},
      })),
      .examples =
          {"reprise reach scenarios/maps/foundry.yaml --scenarios findings --html reach.html"},
      .run = run_reach,
  };
}

}  // namespace reprise::cli

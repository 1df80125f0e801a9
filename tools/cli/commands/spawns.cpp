#include <algorithm>

#include "sim/core/limits.hpp"
#include "sim/maps/census.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"
#include "tools/cli/json.hpp"
#include "tools/cli/map_options.hpp"
#include "tools/cli/run_options.hpp"
#include "tools/cli/spawn_audit.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

// "8", or "2:16".
std::pair<int, int> read_player_counts(const std::string& text) {
  const Place place = option_place("players", text);
  const std::size_t colon = text.find(':');
  const int least =
      read_whole_number(text.substr(0, colon), place, "players", {1, limits::players});
  if (colon == std::string::npos) return {least, least};
  return {least, read_whole_number(text.substr(colon + 1), place, "the end of the range",
                                   {static_cast<double>(least), limits::players})};
}

void print_spawn_table(report::Table table) {
  table.rows.insert(table.rows.begin(), table.columns);
  print("\n");
  print_table(table.rows, "  ");
  if (!table.caption.empty()) print("  {}\n", styled(Style::faint, table.caption));
}

void print_audits(const World& world, std::span<const SpawnAudit> audits, bool is_range) {
  print_spawn_table(is_range ? spawn_count_table(audits) : spawn_table(world, audits[0]));
  if (const auto problems = spawn_problem_table(audits); !problems.rows.empty()) {
    print_spawn_table(problems);
  }
  if (const auto& closest = audits[0].closest; closest && !is_range) {
    print("\nPlayers {} and {} are closest, at {:.1f} studs. In sight: {} of {}.\n",
          closest->first + 1, closest->second + 1, closest->distance, audits[0].pairs_in_sight(),
          counted(audits[0].pairs(), "pair"));
  }
}

Status audit_map_spawns(const Arguments& arguments) {
  const std::string counts = arguments.text("players").value_or("8");
  const auto [least, most] = read_player_counts(counts);
  const bool is_range = counts.contains(':');
  Overrides overrides = overrides_of(arguments);
  const LoadedMap loaded = map_of(arguments);
  const World& world = *loaded.world;
  Rules rules;
  for (const auto& [key, value] : loaded.settings) apply_settings(rules, {{{key, value}}});
  assign_rules(rules, overrides.assignments);
  if (const auto layout = arguments.choice("layout", enum_names<SpawnLayout>)) {
    rules.spawn.layout = static_cast<SpawnLayout>(*layout);
  }
  overrides.files.insert(overrides.files.end(), loaded.files.begin(), loaded.files.end());
  const auto page = output_path(arguments, "html", overrides.files);
  note_all(loaded.remarks);

  std::vector<SpawnAudit> audits;
  for (int players = least; players <= most; ++players) {
    audits.push_back(audit_spawns(world, rules, players));
  }
  std::string setting = fmt::format("layout {}", name_of(rules.spawn.layout));
  if (rules.spawn.layout != SpawnLayout::pads) setting += "; the base is " + loaded.base_choice;
  if (page) write_file(*page, report_page(spawn_page(loaded, audits, setting)));
  if (arguments.has("json")) {
    Json json = {{"layout", name_of(rules.spawn.layout)}, {"base", base_json(loaded)}};
    for (const SpawnAudit& audit : audits) {
      is_range ? json["counts"].push_back(spawn_json(world, audit))
               : json.update(spawn_json(world, audit));
    }
    print_json(json);
  } else {
    print("{}: {}\n", styled(Style::strong, printable(world.map().name)), setting);
    print_audits(world, audits, is_range);
  }
  if (const std::size_t pads = census_of(world.map()).spawn_pads;
      pads > 0 && rules.spawn.layout != SpawnLayout::pads && !arguments.has("layout")) {
    remark(fmt::format("note: the map has {}; try --layout pads", counted(pads, "spawn pad")));
  }
  const bool troubled = std::ranges::any_of(audits, &SpawnAudit::with_problems);
  return troubled && arguments.has("strict") ? Status::failed : Status::fine;
}

}  // namespace

Command spawns_command() {
  return {
      .name = "spawns",
      .summary = "Audit where a round would put its players on a map",
      .operands = "MAP",
      .about =
          "Reports rays that miss, points that were moved, roofs, lack of headroom, who starts "
          "within sight or within an ability's reach of whom, and the least distance between "
          "two players. The base is --base, else the part named Base or Baseplate, else the "
          "main walkable area.",
      .options = with_run_options(with_map_options({
          {"players", "N", "How many, or a range such as 2:16 (default: 8)"},
          {"layout", "NAME", "ring, original or pads; short for --set spawn.layout=NAME"},
          {"strict", "", "Exit with status 1 if any spawn has a problem"},
          {"html", "FILE", "Write a page that shows the spawns on the map"},
          json_option,
      })),
      .examples = {"reprise spawns game.rbxl --players 12 --layout original",
                   "reprise spawns game.rbxl --players 2:16 --html spawns.html"},
      .run = audit_map_spawns,
  };
}

}  // namespace reprise::cli

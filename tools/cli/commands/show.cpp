#include "sim/diff/causes.hpp"
#include "sim/diff/summary.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/json.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

void print_replay_json(ReplayReader& replay) {
  const Heading& heading = replay.heading();
  Json maps = Json::array();
  for (const MapLabel& map : replay.map_labels()) {
    maps.push_back({{"name", map.name},
                    {"parts", map.parts},
                    {"hash", hash_text(map.hash)},
                    {"apart", map.apart}});
  }
  Json players = Json::array();
  Setup roster;
  for (const RecordedPlayer& player : heading.players) {
    players.push_back({{"name", player.name}});
    players.back().update(json_of(roster_values(player)));
    roster.players.push_back({player.name});
  }
  JsonList events{"events"};
  while (replay.next()) {
    for (const Event& event : replay.events()) events.add(json_of(event, roster));
  }
  print_json({{"physics_revision", heading.revision},
              {"seed", heading.seed},
              {"ticks", replay.ending().ticks},
              {"hash", hash_text(replay.ending().hash)},
              {"maps", std::move(maps)},
              {"rules", json_of(heading.rules)},
              {"players", std::move(players)},
              {"metrics", json_of(replay.ending().metrics)}},
             {&events, 1});
}

Status show_replay(const Arguments& arguments) {
  const ReplaySource source = replay_on_disk(arguments.operand_path(0));
  // A pipe can be read only once.
  if (std::error_code no; !std::filesystem::is_fifo(arguments.operand_path(0), no))
    check_intact(source);
  // Git hands over a copy in a temporary folder, far from the maps that are kept apart.
  ReplayReader replay(source, Geometry::skip);
  if (arguments.has("json")) {
    print_replay_json(replay);
  } else {
    write_summary(replay, arguments.has("brief") ? Detail::brief : Detail::full, write_out);
  }
  return Status::fine;
}

}  // namespace

Command show_command() {
  return {.name = "show",
          .summary = "Print a replay as text",
          .operands = "REPLAY",
          .about =
              "Prints the set-up, the events and the metrics, one to a line. For `git diff`, put "
              "`*.replay diff=reprise` in .gitattributes and run "
              "`git config diff.reprise.textconv \"reprise show\"`.",
          .options = {{"brief", "", "Only the main events, and rounded numbers"}, json_option},
          .examples = {"reprise show replays/superjump.replay"},
          .run = show_replay};
}

}  // namespace reprise::cli

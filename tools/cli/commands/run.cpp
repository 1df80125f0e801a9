#include "sim/replay/layout.hpp"
#include "sim/scenario/played.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"
#include "tools/cli/hints.hpp"
#include "tools/cli/json.hpp"
#include "tools/cli/run_options.hpp"
#include "tools/cli/story.hpp"
#include "tools/cli/study/robust.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

Json expectations_json(const Played& run) {
  Json list = Json::array();
  const std::vector<Verdict> verdicts = run.playback().verdicts();
  for (std::size_t i = 0; i < verdicts.size(); ++i) {
    list.push_back({{"text", run.scenario().expectations[i].claim.text},
                    {"passed", verdicts[i].passed},
                    {"actual", verdicts[i].actual ? json_of(*verdicts[i].actual) : Json()},
                    {"tick", verdicts[i].tick}});
  }
  return list;
}

Json message_json(const Sent& sent, const Setup& setup) {
  return {{"tick", sent.tick},
          {"arrives", sent.message.arrives},
          {"player", setup.players[sent.player].name},
          {"to", is_for_client(sent.message.type) ? "client" : "server"},
          {"type", name_of(sent.message.type)}};
}

// Plays the whole run, and shows it each step's log.
using Play = std::function<void(const std::function<void(const Log&)>&)>;

void tell_as_json(const Played& run, const Play& play, const Arguments& arguments,
                  const RobustCheck& robust) {
  const Setup& setup = run.scenario().setup;
  std::vector<JsonList> lists{{"events"}};
  if (arguments.has("messages")) lists.push_back({"messages"});
  play([&](const Log& log) {
    for (const Event& event : log.events) lists[0].add(json_of(event, setup));
    if (lists.size() == 1) return;
    for (const Sent& sent : log.messages) lists[1].add(message_json(sent, setup));
  });
  Json json{{"name", run.scenario().name},
            {"ticks", run.tick()},
            {"hash", hash_text(run.ending().hash)},
            {"passed", run.playback().passed()},
            {"expectations", expectations_json(run)},
            {"assumed", run.playback().assumed_rules_used()}};
  json["metrics"] = json_of(run.ending().metrics);
  print_json(robust.added_to(std::move(json)), lists);
}

void tell(const Played& run, const Play& play, const Arguments& arguments) {
  const Scenario& scenario = run.scenario();
  using enum Timeline::Detail;
  Timeline timeline(scenario.setup, arguments.has("messages") ? messages
                                    : arguments.has("events") ? events
                                                              : outline);
  play([&](const Log& log) { timeline.add(log); });

  print("{}\n  {} s, {}, hash {}\n\n", styled(Style::strong, printable(scenario.name)),
        short_text(scenario.setup.rules.clock().seconds(run.tick())), counted(run.tick(), "tick"),
        hash_text(run.ending().hash));
  timeline.print();
  print("\n");
  print_players(run.playback());
  if (!scenario.expectations.empty()) print("\n");
  print_verdicts(scenario, run.playback().verdicts());
  if (const std::vector<std::string> assumed = run.playback().assumed_rules_used();
      !assumed.empty()) {
    cli::print("\n  {} {}\n", styled(Style::warning, "Assumed, not the game's own:"),
               fmt::join(assumed, ", "));
  }
}

Status run_scenario(const Arguments& arguments) {
  MapLoader maps;
  const RunFile file(arguments.operand_path(0), maps);
  const Overrides overrides = overrides_of(arguments);
  Played run(file.resolve(overrides));
  const std::optional<Path> replay = output_path(arguments, "record", run.scenario().files);
  note_all(run.scenario().remarks);

  const RobustCheck robust(arguments, file, overrides);
  Hints hints(run.playback().simulation());
  const Play play = [&](const std::function<void(const Log&)>& on_log) {
    run.play(replay, [&](const Log& log) {
      hints.observe();
      on_log(log);
    });
  };
  if (arguments.has("json")) {
    tell_as_json(run, play, arguments, robust);
  } else {
    tell(run, play, arguments);
    robust.print();
  }
  flush_out();
  note_all(hints.notes());
  note_idling(run.scenario(), run.tick());
  return run.playback().passed() && robust.passed() ? Status::fine : Status::failed;
}

}  // namespace

Command run_command() {
  return {
      .name = "run",
      .summary = "Simulate a scenario, and judge its expectations",
      .operands = "RUN",
      .about =
          "Simulates a scenario and prints what happened. Given a replay, it plays the "
          "recorded inputs, so that --set shows what other numbers would have done.",
      .options = with_run_options({{"record", "FILE", "Save a replay"},
                                   {"events", "", "List every event"},
                                   {"messages", "", "List the clients' and server's messages too"},
                                   robust_option,
                                   json_option}),
      .examples = {"reprise run scenarios/superjump.yaml --record jump.replay",
                   "reprise run jump.replay --set abilities.superjump.forward_per_tau=30",
                   "reprise run scenarios/superjump.yaml --set ana.ping_ms=100 --messages"},
      .run = run_scenario};
}

}  // namespace reprise::cli

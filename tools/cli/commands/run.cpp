#include <limits>

#include "sim/replay/layout.hpp"
#include "sim/scenario/played.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"
#include "tools/cli/json.hpp"
#include "tools/cli/run_options.hpp"
#include "tools/cli/story.hpp"
#include "tools/cli/study/robust.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

// A replay holds no messages, so they come from playing the run once more.
void visit_exchange(const Scenario& scenario, auto visit_sent, auto visit_event) {
  for (Playback playback(scenario);; playback.step()) {
    for (const Sent& sent : playback.simulation().log().messages) visit_sent(sent);
    for (const Event& event : playback.simulation().log().events) visit_event(event);
    if (playback.finished()) return;
  }
}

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

Json messages_json(const Scenario& scenario) {
  Json list = Json::array();
  const auto add = [&](const Sent& sent) {
    list.push_back({{"tick", sent.tick},
                    {"arrives", sent.message.arrives},
                    {"player", scenario.setup.players[sent.player].name},
                    {"to", is_for_client(sent.message.type) ? "client" : "server"},
                    {"type", name_of(sent.message.type)}});
  };
  visit_exchange(scenario, add, [](const Event& /*event*/) {});
  return list;
}

Json play_to_json(Played& run, const Arguments& arguments, const std::optional<Path>& replay) {
  Json events = Json::array();
  run.play(replay,
           [&](const Event& event) { events.push_back(json_of(event, run.scenario().setup)); });
  Json json{{"name", run.scenario().name},
            {"ticks", run.tick()},
            {"hash", hash_text(run.ending().hash)},
            {"passed", run.playback().passed()},
            {"expectations", expectations_json(run)},
            {"assumed", run.playback().assumed_rules_used()}};
  json["metrics"] = json_of(run.ending().metrics);
  json["events"] = std::move(events);
  if (arguments.has("messages")) json["messages"] = messages_json(run.scenario());
  return json;
}

void play_and_tell(Played& run, const Arguments& arguments, const std::optional<Path>& replay) {
  constexpr std::size_t screenful = 40;
  const Scenario& scenario = run.scenario();
  const bool messages = arguments.has("messages");
  const bool all = messages || arguments.has("events");
  Timeline timeline(scenario.setup, all ? std::numeric_limits<std::size_t>::max() : screenful);
  const auto add = [&](const auto& entry) { timeline.add(entry); };

  run.play(replay, [&](const Event& event) {
    // In a round, all but these would bury the story.
    const bool main = scenario.setup.rounds == 0 || event.type == "death" || event.player == nobody;
    if (!messages && (all || main)) add(event);
  });
  if (messages) visit_exchange(scenario, add, add);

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
  for (const std::string& text : run.scenario().remarks) remark("note: " + text);

  const RobustCheck robust(arguments, file, overrides);
  if (arguments.has("json")) {
    print_json(robust.added_to(play_to_json(run, arguments, replay)));
  } else {
    play_and_tell(run, arguments, replay);
    robust.print();
  }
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

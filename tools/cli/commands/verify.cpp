#include "sim/replay/verify.hpp"

#include "sim/check/folders.hpp"
#include "sim/scenario/metrics.hpp"
#include "sim/text/words.hpp"
#include "tools/cli/comparison_json.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

Verification verify_with_metrics(ReplayReader& replay, bool sync_test) {
  std::optional<Tally> tally;
  const auto collect = [&tally](const Simulation& simulation) {
    if (tally) return tally->collect();
    tally.emplace(simulation);
  };
  return verify(replay, {sync_test, collect, [&tally] { return all_metrics(*tally); }});
}

std::string why_not_verified(const Verification& verification, const Heading& heading) {
  if (verification.finding == Finding::rollback) {
    return "a step went another way after a rollback, so some state is missing from a field list";
  }
  if (heading.revision != physics_revision) {
    return fmt::format(
        "it was recorded under physics revision {}, and this Reprise has revision {}; "
        "trace, show, view and diff still read it, and `run` records it anew",
        heading.revision, physics_revision);
  }
  if (verification.finding == Finding::unknown_field) {
    return fmt::format("it recorded {}.{}, which this version of Reprise lacks",
                       printable(verification.first->entity), printable(verification.first->field));
  }
  return "the recorded set-up and inputs give another result today, so the code or the file "
         "changed";
}

void print_verification(const Path& file, const Verification& verification, const Heading& heading,
                        bool sync_test) {
  if (!verification.first) {
    print("{}: {}, {} compared{}, hash {}\n", path_text(file), styled(Style::good, "verified"),
          counted(verification.ticks, "tick"), sync_test ? " and rolled back" : "",
          hash_text(verification.hash));
    return;
  }
  std::vector<ComparisonLine> lines{{"cause", why_not_verified(verification, heading)}};
  if (verification.finding != Finding::unknown_field)
    lines.push_back(line_of(*verification.first, heading.clock()));
  print("{}: {}, {} compared\n{}", path_text(file), styled(Style::bad, "does not verify"),
        counted(verification.ticks, "tick"), text_of(lines));
}

Json verification_json(const Verification& verification, const Heading& heading) {
  Json json{{"verified", !verification.first},
            {"ticks", verification.ticks},
            {"hash", hash_text(verification.hash)},
            {"physics_revision", heading.revision}};
  if (verification.first) {
    json["reason"] = why_not_verified(verification, heading);
    json["first"] = json_of(*verification.first, heading.clock());
  }
  return json;
}

std::vector<Path> replays_among(std::span<const Path> operands) {
  std::vector<Path> replays;
  for (const Path& operand : operands) {
    if (std::error_code ignored; !std::filesystem::is_directory(operand, ignored)) {
      replays.push_back(operand);
      continue;
    }
    const std::vector<NamedFile> inside = files_under(operand, names(".replay"));
    if (inside.empty()) fail(place_of(operand), "this folder holds no replay (*.replay)");
    for (const NamedFile& one : inside) replays.push_back(one.file);
  }
  return replays;
}

Status verify_replays(const Arguments& arguments) {
  const bool sync_test = arguments.has("sync-test");
  Status status = Status::fine;
  Json replays = Json::array();
  std::int64_t ticks = 0;
  for (const Path& file : replays_among(arguments.operand_paths())) {
    Json& json = replays.emplace_back(Json{{"file", path_text(file)}, {"verified", false}});
    try {
      ReplayReader replay(replay_on_disk(file));
      const Verification verification = verify_with_metrics(replay, sync_test);
      if (verification.first) status = std::max(status, Status::failed);
      if (!arguments.has("json"))
        print_verification(file, verification, replay.heading(), sync_test);
      json.update(verification_json(verification, replay.heading()));
      ticks += verification.ticks;
    } catch (const InputError& error) {
      remark(error.what());
      json["error"] = error.what();
      status = Status::bad_input;
    }
  }
  if (arguments.has("json")) {
    print_json({{"verified", status == Status::fine}, {"ticks", ticks}, {"replays", replays}});
  }
  return status;
}

}  // namespace

Command verify_command() {
  return {.name = "verify",
          .summary = "Simulate replays again and compare every tick",
          .operands = "REPLAY...",
          .about =
              "Plays each replay's recorded inputs on its recorded set-up, and compares every "
              "field of every tick, bit for bit, and the events and metrics. It needs neither "
              "the scenario nor the map. A folder stands for the replays in it.",
          .options =
              {{"sync-test", "",
                "Also roll back and run again at every tick, to find state that no field list has"},
               json_option},
          .examples = {"reprise verify replays/superjump.replay", "reprise verify replays"},
          .run = verify_replays};
}

}  // namespace reprise::cli

#include "sim/check/scenario_check.hpp"

#include <charconv>
#include <chrono>

#include "sim/scenario/from_replay.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

int line_of_key(const Node& map, Names keys, int otherwise) {
  for (const std::string_view key : keys) {
    if (const Node* node = map.find(key)) return node->key_place.line;
  }
  return otherwise;
}

int line_of_rule(const Node& document, std::string_view key) {
  std::vector<Assignment> assignments;
  if (const Node* rules = document.find("rules")) flatten_rules(*rules, assignments);
  for (const Assignment& assignment : assignments) {
    if (same_name(assignment.key, key)) return assignment.value.place.line;
  }
  return line_of_key(document, names("use", "rules"), 1);
}

int line_of_player(const Node& document, const Cause& cause) {
  for (const Node& player : document.require("players").children) {
    const Node* name = player.find("name");
    if (name == nullptr || name->text != cause.player) continue;
    const std::string_view key = std::string_view(cause.key).substr(cause.player.size() + 1);
    return line_of_key(player, names(key.substr(0, key.find('.'))), player.place.line);
  }
  return line_of_key(document, names("players"), 1);
}

int line_of_cause(const Node& document, const Cause& cause) {
  switch (cause.kind) {
    case CauseKind::rule:
      return line_of_rule(document, cause.key);
    case CauseKind::roster:
    case CauseKind::inputs:
      return line_of_player(document, cause);
    case CauseKind::length:
      return line_of_key(document, names(std::string_view(cause.key), "round"), 1);
    default:
      return line_of_key(document, names(name_of(cause.kind)), 1);
  }
}

// An error's message begins with its place.
int line_of_error(std::string_view message, const Path& file) {
  const std::string start = path_text(file) + ":";
  if (!message.starts_with(start)) return 1;
  int line = 1;
  std::from_chars(message.data() + start.size(), message.data() + message.size(), line);
  return line;
}

class ScenarioChecker {
 public:
  ScenarioChecker(const Scenario& scenario, const CheckOptions& options, Goldens& goldens,
                  CheckResult& result)
      : scenario_(scenario), options_(options), goldens_(goldens), result_(result) {}

  void check() {
    if (scenario_.golden) result_.golden = goldens_.find(result_.name);
    if (result_.golden) compare_with_golden();
    if (scenario_.golden && !result_.golden) {
      result_.status = options_.base ? CheckStatus::added : CheckStatus::missing;
    }
    if (scenario_.golden && options_.update) update();
    if (!judged_) {
      Playback playback(scenario_);
      playback.finish();
      judge(playback);
    }
    if (!result_.unmet.empty() && !result_.failed()) result_.status = CheckStatus::unmet;
  }

 private:
  void compare_with_golden() {
    const ReplaySource source = goldens_.sharing_maps(*result_.golden, scenario_.setup);
    Played run(scenario_);
    try {
      ReplayReader golden(source);
      result_.comparison = compare(golden, run, options_.tolerance);
    } catch (const InputError& error) {
      // The scenario is played meanwhile, and may have errors of its own.
      if (!std::string_view(error.what()).starts_with(source.name)) throw;
      result_.status = CheckStatus::damaged;
      result_.message = error.what();
      return;
    }
    judge(run.playback());
    if (result_.comparison->equal) return;
    result_.status = CheckStatus::differs;
    if (options_.blame) find_blame(source);
  }

  void find_blame(const ReplaySource& source) {
    try {
      result_.blames = blame(scenario_of_replay(source), scenario_, result_.comparison->causes,
                             &source, options_.tolerance);
    } catch (const InputError& error) {
      result_.blames = {{"the golden", {}, error.what()}};
    }
  }

  void update() {
    if (!result_.unmet.empty()) return;
    const bool is_current =
        result_.comparison && result_.comparison->equal && result_.comparison->causes.empty();
    if (!is_current) {
      Played run(scenario_);
      const bool recorded = goldens_.record_if_passed(result_.name, run);
      judge(run.playback());
      if (!recorded) return;
      result_.status = CheckStatus::written;
      result_.message.clear();
    }
    if (goldens_.refresh_summary(result_.name) && is_current)
      result_.message = "its summary was written";
  }

  void judge(const Playback& playback) {
    judged_ = true;
    const std::vector<Verdict> verdicts = playback.verdicts();
    result_.expectations = verdicts.size();
    for (std::size_t i = 0; i < verdicts.size(); ++i) {
      if (verdicts[i].passed) continue;
      const Expectation& expectation = scenario_.expectations[i];
      result_.unmet.push_back(
          {printable(expectation.claim.text),
           finding_text(expectation, verdicts[i], scenario_.setup.rules.clock()),
           expectation.claim.place.line});
    }
  }

  const Scenario& scenario_;
  const CheckOptions& options_;
  Goldens& goldens_;
  CheckResult& result_;
  bool judged_ = false;
};

}  // namespace

ScenarioCheck check_scenario(const NamedFile& scenario, const CheckOptions& options,
                             Goldens& goldens, MapLoader& maps) {
  const auto start = std::chrono::steady_clock::now();
  ScenarioCheck check{{.name = scenario.name, .file = scenario.file, .files = {scenario.file}}};
  CheckResult& result = check.result;
  try {
    const Node document = load_yaml(scenario.file);
    check.has_players = document.is_map() && document.find("players") != nullptr;
    const Scenario resolved = RunFile(document, scenario.file, maps).resolve(options.overrides);
    check.wants_golden = resolved.golden;
    result.files = resolved.files;
    ScenarioChecker(resolved, options, goldens, result).check();
    if (result.comparison && !result.comparison->causes.empty()) {
      result.line = line_of_cause(document, result.comparison->causes.front());
    }
  } catch (const InputError& error) {
    result.status = CheckStatus::invalid;
    result.message = printable(error.what());
    result.line = line_of_error(error.what(), scenario.file);
  }
  result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return check;
}

}  // namespace reprise

// From a file's content and overrides to a run that is ready to play.
#include "sim/scenario/scenario.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/scenario/keys.hpp"
#include "sim/scenario/player.hpp"
#include "sim/scenario/roster.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

// The values of the run as a whole, as the scenario or the latest assignment gives them.
struct Outline {
  std::optional<Node> duration;
  std::optional<Node> seed;
  std::optional<Node> round_count;

  void read(const Node& document) {
    if (const Node* node = document.find("duration")) duration = *node;
    if (const Node* node = document.find("seed")) seed = *node;
    if (const Node* round = document.find("round")) {
      if (round->is_scalar())
        fail(round->place,
             "`round` has keys, as in `round: {count: 3}`; leave it out for a sandbox");
      round->allow_keys(names("count"), "`round` (its rules go under `rules`)");
      const Node* count = round->find("count");
      round_count = count != nullptr ? *count : assignment_of("count", 1.0, round->place).value;
    }
  }

  bool take(const Assignment& assignment) {
    for (const auto& [key, node] : {std::pair("duration", &duration), std::pair("seed", &seed),
                                    std::pair("round.count", &round_count)}) {
      if (!same_name(assignment.key, key)) continue;
      *node = assignment.value;
      return true;
    }
    return false;
  }

  void apply(Setup& setup) const {
    if (seed) setup.seed = read_seed(seed->as_text(), seed->place);
    if (round_count) setup.rounds = round_count->as_whole_number({1, most_rounds});
    if (duration)
      setup.ticks = setup.rules.clock().ticks(duration->as_number({0, limits::seconds}, "s"));
  }
};

// Only rules should be left. These keys were meant for something else, and get a cure to match.
void refuse_strays(std::span<const Node> roster, std::span<const Assignment> assignments) {
  std::vector<std::string_view> players;
  for (const Node& player : roster) players.emplace_back(player.require("name").text);
  for (const auto& [key, value] : assignments) {
    const auto [head, rest] = split_key(key);
    if (rest.empty() && !same_name(key, "round") && find_name(key, scenario_keys)) {
      fail(value.key_place, fmt::format("{} is no rule; only the scenario's own file can give it, "
                                        "at its top level",
                                        in_quotes(key)));
    }
    if (!same_name(head, "abilities") && find_name(split_key(rest).first, all_player_keys())) {
      fail(value.key_place,
           fmt::format("unknown player {}; {}", in_quotes(head), suggest(head, players)));
    }
  }
}

// As in Roblox, one of the two numbers does nothing. A place stores both, which means nothing.
void remark_on_jump(std::span<const Setting> settings,
                    std::span<const std::shared_ptr<const LoadedMap>> maps, Scenario& scenario) {
  const CharacterRules& rules = scenario.setup.rules.character;
  const CharacterRules defaults;
  const auto idle =
      rules.use_jump_power ? &CharacterRules::jump_height : &CharacterRules::jump_power;
  const std::pair<std::string, Value> setting{
      rules.use_jump_power ? "character.jump_height" : "character.jump_power", rules.*idle};
  if (rules.*idle == defaults.*idle) return;
  if (std::ranges::count(settings, setting.first, &Setting::name) == 0) return;
  if (!maps.empty() && std::ranges::count(maps[0]->settings, setting) > 0) return;
  scenario.remarks.push_back(fmt::format("{} does nothing while character.use_jump_power is {}",
                                         setting.first, rules.use_jump_power));
}

// No run of this set-up goes on past it.
Tick latest_end(const Setup& setup) {
  if (setup.rounds == 0) return setup.ticks;
  const RoundRules& round = setup.rules.round;
  const double last_join = std::ranges::max(setup.players, {}, &PlayerSetup::joins).joins;
  const double seconds = last_join + setup.rounds * (round.time_limit + round.intermission);
  return std::min(setup.ticks, setup.rules.clock().ticks(seconds));
}

void check_roster(std::span<const Node> roster, const Setup& setup, const Place& rounds) {
  const int needed = setup.rules.round.min_players;
  if (setup.rounds > 0 && std::ssize(roster) < needed) {
    fail(rounds,
         fmt::format(
             "a round needs {} players and there are {}; add some, or lower round.min_players",
             needed, roster.size()));
  }
  for (std::size_t i = 0; i < roster.size(); ++i) {
    const Node* joins = roster[i].find("joins");
    const Tick tick = setup.rules.clock().ticks(setup.players[i].joins);
    if (joins != nullptr && tick > 0 && tick >= setup.ticks) {
      fail(joins->place, "this player joins after the run is over; make the duration longer");
    }
  }
}

// No error, since a scenario may be there to show that such an input does nothing.
void remark_on_absence(const PlayerSetup& player, const Script& script, Scenario& scenario) {
  const Clock clock = scenario.setup.rules.clock();
  const auto lost = std::ranges::find_if(script, [&](const Cue& cue) {
    const bool too_early = !cue.presses.empty() && cue.at + cue.hold <= clock.ticks(player.joins);
    return too_early || cue.at >= clock.ticks(player.leaves);
  });
  if (lost == script.end()) return;
  scenario.remarks.push_back(fmt::format("{} is not in the game for the input at {} s",
                                         printable(player.name),
                                         short_text(clock.seconds(lost->at))));
}

void read_controls(std::span<const Node> roster, const Path& file, Scenario& scenario) {
  const Tick end = latest_end(scenario.setup);
  scenario.scripts.resize(roster.size());
  scenario.bots.resize(roster.size());
  for (std::size_t i = 0; i < roster.size(); ++i) {
    const Node* inputs = roster[i].find("inputs");
    const Node* bot = roster[i].find("bot");
    if (inputs != nullptr) scenario.scripts[i] = read_script(*inputs, scenario.setup, end);
    remark_on_absence(scenario.setup.players[i], scenario.scripts[i], scenario);
    if (bot == nullptr) continue;
    if (!scenario.scripts[i].empty())
      fail(bot->key_place, "a player has a bot or inputs; keep one");
    LoadedBot loaded = load_bot(*bot, file, scenario.setup.rules);
    scenario.setup.players[i].bot = std::move(loaded.name);
    scenario.bots[i] = std::move(loaded.plan);
    scenario.files.insert(scenario.files.end(), loaded.files.begin(), loaded.files.end());
  }
}

void read_expectations(const Node& list, Scenario& scenario) {
  for (const Node& line :
       list.is_list() || list.is_null() ? std::span(list.children) : std::span(&list, 1)) {
    if (line.is_map())
      fail(line.place, "an expectation has no colon; write such as `- ana.health = 100`");
    scenario.expectations.push_back(
        expect(parse_claim(line.as_text(), line.place), scenario.setup));
  }
}

void check_recorded_inputs_fit(std::span<const Node> roster, const Scenario& recording,
                               const Setup& setup, const Place& place) {
  for (const Node& player : roster) {
    for (const std::string_view key : names("bot", "inputs", "count")) {
      if (const Node* node = player.find(key)) {
        fail(node->key_place,
             fmt::format("a replay plays its recorded inputs, so `{}` cannot change; "
                         "run its scenario instead",
                         key));
      }
    }
  }
  if (setup.rules.physics.tick_rate != recording.setup.rules.physics.tick_rate) {
    fail(place, "a replay's inputs are recorded by the tick, so physics.tick_rate cannot change");
  }
}

Scenario start_from(const Node& document, const Path& file,
                    std::span<const std::shared_ptr<const LoadedMap>> maps) {
  const Node* name = document.find("name");
  const Node* golden = document.find("golden");
  Scenario scenario{.name = name != nullptr ? name->as_text() : path_text(file.stem()),
                    .golden = golden == nullptr || golden->as_flag(),
                    .files = {file}};
  for (const auto& map : maps) {
    scenario.setup.maps.push_back(map->world);
    scenario.remarks.insert(scenario.remarks.end(), map->remarks.begin(), map->remarks.end());
    scenario.files.insert(scenario.files.end(), map->files.begin(), map->files.end());
  }
  return scenario;
}

}  // namespace

// A map without ground is found here, where the error can have a place.
void RunFile::check_spawns(std::span<const Node> roster, const Setup& setup) const {
  const auto unplaced = std::ranges::find_if(
      roster, [](const Node& player) { return player.find("position") == nullptr; });
  const SpawnLayout layout = setup.rules.spawn.layout;
  std::atomic<bool>& has_ground = (*has_ground_)[static_cast<std::size_t>(layout)];
  if (unplaced == roster.end() || has_ground) return;
  try {
    for (const auto& world : setup.maps) place_spawns(*world, layout, 1);
  } catch (const InputError& error) {
    fail(unplaced->place, error.what());
  }
  has_ground = true;
}

Scenario RunFile::resolve(const Overrides& overrides) const {
  Scenario scenario = resolve_without_expectations(overrides);
  if (const Node* list = document_.find("expect")) read_expectations(*list, scenario);
  return scenario;
}

Scenario RunFile::resolve_without_expectations(const Overrides& overrides) const {
  Scenario scenario = recording_ ? *recording_ : start_from(document_, file_, maps_);
  Setup& setup = scenario.setup;
  std::vector<Assignment> assignments;
  for (const Overrides* source : {&own_, &overrides}) {
    assignments.insert(assignments.end(), source->assignments.begin(), source->assignments.end());
    scenario.files.insert(scenario.files.end(), source->files.begin(), source->files.end());
  }

  Outline outline;
  outline.read(document_);
  std::erase_if(assignments,
                [&](const Assignment& assignment) { return outline.take(assignment); });
  std::vector<Node> roster =
      recording_ ? roster_of(setup, place_of(file_)) : roster_of(document_.require("players"));
  assignments = assign_players(roster, std::move(assignments));
  refuse_strays(roster, assignments);
  remark_on_jump(assign_rules(setup.rules, assignments), maps_, scenario);

  if (!recording_) {
    if (!outline.duration && !outline.round_count) {
      fail(document_.place, "a scenario needs a `duration` in seconds, or a `round`");
    }
    setup.ticks = setup.rules.clock().ticks(limits::seconds);
  }
  outline.apply(setup);
  setup.seed = overrides.seed.value_or(setup.seed);

  if (recording_) check_recorded_inputs_fit(roster, *recording_, setup, place_of(file_));
  setup.players.resize(roster.size());
  for (std::size_t i = 0; i < roster.size(); ++i) read_player(roster[i], setup, setup.players[i]);
  check_roster(roster, setup, outline.round_count ? outline.round_count->place : place_of(file_));
  if (recording_) return scenario;

  check_spawns(roster, setup);
  read_controls(roster, file_, scenario);
  return scenario;
}

}  // namespace reprise

#include "sim/study/trial.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "sim/scenario/playback.hpp"
#include "sim/study/balance/lineup.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise::study {
namespace {

// Against one other ability, so that 0.5 is even; and among all the scenario's players.
constexpr auto win_rates = names("win_rate", "ffa_win_rate");

Reading reading_of(const std::optional<Value>& value) {
  if (!value) return {};
  if (const auto* number = std::get_if<double>(&*value)) return {.number = *number};
  if (const auto* flag = std::get_if<bool>(&*value)) return {.number = *flag ? 1.0 : 0.0};
  return {.text = exact_text(*value)};
}

Scorer play_and_score(Playback& playback) {
  Scorer scorer(playback.simulation());
  for (scorer.observe(); !playback.finished(); scorer.observe()) playback.step();
  return scorer;
}

}  // namespace

Question question_of(const Claim& claim) { return {claim.metric, claim.place, claim}; }

Trial::Trial(Scenario scenario, std::span<const Question> questions)
    : scenario_(std::move(scenario)) {
  scenario_.expectations.clear();
  for (const Question& question : questions) {
    std::optional<Probe> probe = win_rate_probe(question);
    probes_.push_back(probe ? std::move(*probe) : gauge_probe(question));
  }
}

std::optional<Trial::Probe> Trial::win_rate_probe(const Question& question) const {
  const std::size_t dot = question.metric.rfind('.');
  if (dot == std::string::npos) return std::nullopt;
  const auto kind = find_name(question.metric.substr(dot + 1), win_rates);
  if (!kind) return std::nullopt;

  const Setup& setup = scenario_.setup;
  const std::string& ability =
      find_ability(setup.rules, question.metric.substr(0, dot), question.place).name;
  std::set<std::string_view> carried;
  for (const PlayerSetup& player : setup.players) carried.insert(player.ability);
  const bool is_one_matchup = carried.size() == 2 && carried.contains(ability);
  const bool duels = *kind == 0 && !is_one_matchup && own_bot(scenario_).plan;
  if (!duels && !carried.contains(ability)) {
    fail(question.place, fmt::format("no player carries {}, so it has no win rate here; give it to "
                                     "one with `ability: {}`",
                                     in_quotes(ability), printable(ability)));
  }

  Probe probe{.metric = {fmt::format("{}.{}", ability, win_rates[*kind]), "", Scale::share, duels},
              .ability = ability};
  if (const auto& claim = question.claim) {
    if (claim->when != When::end) {
      fail(claim->place, "a win rate is known only at the end; leave out the time");
    }
    probe.expected = read_number(claim->value, claim->place, "a win rate", {0, 1});
  }
  return probe;
}

Trial::Probe Trial::gauge_probe(const Question& question) {
  Probe probe;
  if (question.claim) {
    probe.expectation = scenario_.expectations.size();
    const Expectation& expectation =
        scenario_.expectations.emplace_back(expect(*question.claim, scenario_.setup));
    probe.gauge = expectation.gauge;
    if (const auto* number = std::get_if<double>(&expectation.expected)) probe.expected = *number;
  } else {
    probe.gauge = find_gauge(scenario_.setup, question.metric, question.place);
  }
  const RuleType type = probe.gauge.type;
  probe.metric = {probe.gauge.name, std::string(probe.gauge.unit),
                  type == RuleType::flag     ? Scale::share
                  : type == RuleType::choice ? Scale::text
                                             : Scale::number};
  return probe;
}

bool Trial::is_noisy() const {
  const Setup& setup = scenario_.setup;
  const auto has_jitter = [](const PlayerSetup& player) { return player.jitter_ms > 0; };
  return own_bot(scenario_).plan || std::ranges::any_of(setup.players, has_jitter) ||
         setup.maps.size() > 1 || setup.rules.spawn.order == SpawnOrder::shuffled;
}

std::vector<Reading> Trial::play(std::uint64_t seed) {
  scenario_.setup.seed = seed;
  std::vector<Reading> readings(probes_.size());
  if (!std::ranges::all_of(probes_, [](const Probe& one) { return one.metric.of_other_runs; })) {
    play_as_it_stands(readings);
  }
  for (std::size_t i = 0; i < probes_.size(); ++i) {
    if (probes_[i].metric.of_other_runs) readings[i].number = play_duels(probes_[i].ability);
  }
  return readings;
}

void Trial::play_as_it_stands(std::span<Reading> readings) const {
  Playback playback(scenario_);
  const Scorer scorer = play_and_score(playback);
  const std::vector<Verdict> verdicts = playback.verdicts();
  for (std::size_t i = 0; i < probes_.size(); ++i) {
    const Probe& probe = probes_[i];
    if (probe.expectation) {
      readings[i] = reading_of(verdicts[*probe.expectation].actual);
      readings[i].passed = verdicts[*probe.expectation].passed;
    } else if (probe.ability.empty()) {
      readings[i] = reading_of(probe.gauge.read(playback.tally()));
    } else {
      readings[i].number = 0;
      for (PlayerId id = 0; id < std::ssize(scenario_.setup.players); ++id) {
        if (scenario_.setup.players[id].ability == probe.ability) {
          readings[i].number += scorer.score(id);
        }
      }
    }
  }
}

// The very duels that `balance` plays with this seed.
double Trial::play_duels(const std::string& ability) const {
  const LoadedBot bot = own_bot(scenario_);
  Moments scores;
  bool is_cheaper = false;
  for (const std::string& other : open_abilities(scenario_.setup.rules)) {
    if (other == ability) {
      is_cheaper = true;
      continue;
    }
    const std::array pair = is_cheaper ? std::array{ability, other} : std::array{other, ability};
    const Lineup duel = line_up(scenario_, pair, bot, scenario_.setup.seed);
    Playback playback(duel.scenario);
    scores.add(play_and_score(playback).score(duel.players[is_cheaper ? 0 : 1]));
  }
  return scores.mean();
}

}  // namespace reprise::study

#include "sim/scenario/playback.hpp"

#include <algorithm>
#include <set>

namespace reprise {

Playback::Playback(const Scenario& scenario)
    : simulation_(scenario.setup), tally_(simulation_), inputs_(scenario.setup.players.size()) {
  if (scenario.recorded) sources_.push_back(scenario.recorded());
  if (std::ranges::any_of(scenario.scripts, [](const Script& script) { return !script.empty(); })) {
    sources_.push_back(make_scripted(scenario.scripts));
  }
  if (std::ranges::any_of(scenario.bots, [](const auto& plan) { return plan != nullptr; })) {
    sources_.push_back(make_bots(scenario.setup, scenario.bots));
  }
  for (const Expectation& expectation : scenario.expectations) judges_.emplace_back(expectation);
  observe();
}

void Playback::step() {
  for (const auto& source : sources_) source->fill(simulation_, inputs_);
  simulation_.step(inputs_);
  tally_.collect();
  observe();
}

void Playback::finish() {
  while (!finished()) step();
}

void Playback::observe() {
  for (Judge& judge : judges_) judge.observe(tally_);
}

std::vector<Verdict> Playback::verdicts() const {
  std::vector<Verdict> all;
  all.reserve(judges_.size());
  for (const Judge& judge : judges_) all.push_back(judge.verdict(tally_));
  return all;
}

bool Playback::passed() const { return std::ranges::all_of(verdicts(), &Verdict::passed); }

std::vector<std::string> Playback::assumed_rules_used() const {
  const std::vector<std::string_view>& relied_on = simulation_.log().relied_on;
  std::set<std::string> keys(relied_on.begin(), relied_on.end());
  for (PlayerId id = 0; id < std::ssize(inputs_); ++id) {
    if (tally_.uses(id) == 0) continue;
    const AbilityClass& ability = simulation_.kit(id).ability;
    for (const Rule& rule : list_rules(ability)) {
      if (rule.info.plausible) keys.insert("abilities." + ability.name + "." + rule.key);
    }
  }
  return {keys.begin(), keys.end()};
}

}  // namespace reprise

#include "tests/game/play.hpp"

#include <fmt/format.h>

#include "sim/text/numbers.hpp"

namespace reprise::test {
namespace {

Scenario read_scenario(const std::string& yaml, const std::vector<std::string>& settings) {
  MapLoader maps;
  Overrides overrides;
  for (const std::string& text : settings)
    overrides.assignments.push_back(parse_assignment(text, Place::in(text)));
  return RunFile(parse_yaml(yaml, Place::in("test.yaml")), "test.yaml", maps).resolve(overrides);
}

Value metric_of(const Run& run, std::string_view name) {
  return find_gauge(run.scenario.setup, name, {}).read(run.playback.tally()).value();
}

}  // namespace

Run::Run(const std::string& yaml, const std::vector<std::string>& settings)
    : scenario(read_scenario(yaml, settings)), playback(scenario) {
  for (;; playback.step()) {
    const Log& step = playback.simulation().log();
    states.push_back(playback.simulation().state());
    log.insert(log.end(), step.events.begin(), step.events.end());
    messages.insert(messages.end(), step.messages.begin(), step.messages.end());
    if (playback.finished()) break;
  }
}

double Run::number(std::string_view metric) const {
  return std::get<double>(metric_of(*this, metric));
}

std::string Run::text(std::string_view metric) const {
  return exact_text(metric_of(*this, metric));
}

std::vector<Event> Run::events(std::string_view type, PlayerId player) const {
  std::vector<Event> found;
  for (const Event& event : log) {
    if (event.type == type && event.player == player) found.push_back(event);
  }
  return found;
}

Ticks Run::ticks(std::string_view type, PlayerId player) const {
  Ticks found;
  for (const Event& event : events(type, player)) found.push_back(event.tick);
  return found;
}

std::string Run::details(std::string_view type, std::string_view name, PlayerId player) const {
  std::vector<std::string> found;
  for (const Event& event : events(type, player)) found.push_back(exact_text(*event.find(name)));
  return fmt::format("{}", fmt::join(found, " "));
}

std::string solo(std::string_view ability, std::string_view inputs, std::string_view others,
                 double duration) {
  return fmt::format(
      "duration: {}\nplayers:\n  - {{name: ana, ability: {}, position: [0, 3, 0], inputs: "
      "[{}]}}\n{}",
      duration, ability, inputs, others);
}

}  // namespace reprise::test

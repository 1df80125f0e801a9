// Runs to test with, and a way to record them as another program would have.
#pragma once

#include <algorithm>

#include "sim/replay/reader.hpp"
#include "sim/replay/recorder.hpp"
#include "sim/scenario/played.hpp"

namespace reprise::test {

// The press is at tick 30 and the launch at tick 270.
constexpr const char* jump_yaml = R"(
duration: 10
map:
  parts:
    - {name: Near, size: [40, 2, 40], position: [0, -1, 0]}
    - {name: Far, size: [40, 2, 40], position: [0, -1, -205]}
    - {name: Post, size: [2, 8, 2], position: [15, 4, 15]}
    - {name: Post, size: [2, 8, 2], position: [-15, 4, 15]}
players:
  - name: ana
    ability: superjump
    position: [0, 3, 0]
    inputs: [{at: 0.5, press: ability, hold: 4, id: charge}]
  - name: bo
    position: [8, 3, 0]
    inputs: [{at: 1, move: [0, 0, 1], for: 0.5, id: stroll}]
)";

constexpr const char* bots_yaml = R"(
duration: 60
rules: {character: {max_health: 100000}}
map:
  parts:
    - {name: Base, size: [200, 2, 200], position: [0, -1, 0]}
    - {name: Ramp, shape: wedge, size: [12, 6, 20], position: [20, 3, 0], orientation: [0, 30, 0]}
  pickups: [{kind: speed, position: [0, 3, 0]}]
players:
  - {name: a, ability: dash, bot: fighter, count: 2}
  - {name: b, ability: superjump, bot: fighter, ping_ms: 80, jitter_ms: 20}
  - {name: c, ability: stomp, bot: expert}
  - {name: d, ability: burger, bot: novice}
  - {name: e, ability: fireball, bot: fighter, count: 2, ping_ms: 40}
  - {name: f, ability: laser_beam, bot: fighter}
)";

inline Scenario scenario_from(const std::string& yaml,
                              const std::vector<std::string>& settings = {}) {
  MapLoader maps;
  const Place place = Place::in("test.yaml");
  Overrides overrides;
  for (const std::string& text : settings)
    overrides.assignments.push_back(parse_assignment(text, place));
  return RunFile(parse_yaml(yaml, place), "test.yaml", maps).resolve(overrides);
}

inline std::string replaced(std::string text, std::string_view old, std::string_view with) {
  return text.replace(text.find(old), old.size(), with);
}

inline std::string recording_of(Frames&& frames) {
  std::string bytes;
  record(frames, {[&bytes](std::string_view more) { bytes += more; }});
  return bytes;
}

inline ReplaySource source_of(std::string bytes) {
  return replay_in_memory("test.replay", std::move(bytes));
}

struct Edits {
  std::function<void(Heading&)> heading;  // It may drop columns, and add some that stay 0.
  std::function<void(Tick, const Layout&, std::span<Cell>)> state;
  std::function<void(Tick, std::vector<Event>&)> events;
  std::function<void(Ending&)> ending;
};

class Edited final : public Frames {
 public:
  Edited(Scenario scenario, Edits edits)
      : run_(std::move(scenario)), edits_(std::move(edits)), heading_(run_.heading()) {
    if (edits_.heading) edits_.heading(heading_);
  }

  const Heading& heading() const override { return heading_; }
  bool is_recorded() const override { return false; }
  Tick tick() const override { return run_.tick(); }
  std::span<const Cell> state() override { return state_; }
  std::span<const Cell> inputs() override { return inputs_; }
  std::span<const Event> events() const override { return events_; }
  const Ending& ending() const override { return ending_; }

  bool next() override {
    if (!run_.next()) {
      ending_ = run_.ending();
      if (edits_.ending) edits_.ending(ending_);
      return false;
    }
    state_ = pick(heading_.state, run_.heading().state, run_.state());
    inputs_ = pick(heading_.inputs, run_.heading().inputs, run_.inputs());
    events_.assign(run_.events().begin(), run_.events().end());
    if (edits_.state) edits_.state(tick(), heading_.state, state_);
    if (edits_.events) edits_.events(tick(), events_);
    return true;
  }

 private:
  static std::vector<Cell> pick(const Layout& wanted, const Layout& given,
                                std::span<const Cell> row) {
    std::vector<Cell> cells;
    for (const Column& column : wanted) {
      const std::optional<std::size_t> found = find_column(given, column.entity, column.field);
      cells.push_back(found ? row[*found] : 0);
    }
    return cells;
  }

  Played run_;
  Edits edits_;
  Heading heading_;
  std::vector<Cell> state_;
  std::vector<Cell> inputs_;
  std::vector<Event> events_;
  Ending ending_;
};

// One unit in the last place, on one tick.
inline Edits one_ulp(Tick tick, const std::string& entity, const std::string& field) {
  return {.state = [=](Tick now, const Layout& layout, std::span<Cell> state) {
    if (now == tick) ++state[find_column(layout, entity, field).value()];
  }};
}

}  // namespace reprise::test

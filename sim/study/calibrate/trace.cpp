#include "sim/study/calibrate/trace.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/core/trig.hpp"
#include "sim/scenario/playback.hpp"
#include "sim/text/csv.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise::study {
namespace {

// Times are often printed with few decimals. One this near to a tick is meant to be that tick.
constexpr double printed_time_error = 6e-4;

double time_of_row(const CsvTable& table, std::size_t row, Clock clock) {
  const auto time = table.find_column("time");
  const auto tick = table.find_column("tick");
  const auto by_tick = [&] { return clock.seconds(table.number(row, *tick, {0, never})); };
  if (!time) return by_tick();
  const double seconds = table.number(row, *time, {-limits::seconds, limits::seconds});
  const bool has_tick = tick && !table.text(row, *tick).empty();
  return has_tick && std::abs(by_tick() - seconds) < printed_time_error ? by_tick() : seconds;
}

double value_of_cell(const CsvTable& table, std::size_t row, std::size_t index, Column column) {
  if (column == Column::grounded) {
    if (const auto flag = find_name(table.text(row, index), names("false", "true"))) {
      return static_cast<double>(*flag);
    }
  }
  return table.number(row, index, {-1e9, 1e9});
}

std::size_t default_entity(const Scenario& scenario, const std::optional<Typed>& player) {
  if (player) return 1 + find_player(scenario.setup, player->text, player->place);
  const auto scripted = std::ranges::find(scenario.scripts, false, &Script::empty);
  return 1 + (scripted == scenario.scripts.end() ? 0 : scripted - scenario.scripts.begin());
}

// A run may go on a while for its trace. Much longer means another clock, or milliseconds.
void check_length(double seconds, const Setup& setup, const Path& file) {
  const double duration = setup.rules.clock().seconds(setup.ticks);
  if (seconds <= 2 * duration + 10) return;
  fail(place_of(file),
       fmt::format("this trace goes on until {} s, and the run is over at {} s; give times in "
                   "seconds from the run's start, or make its duration longer",
                   short_text(seconds), short_text(duration)));
}

// An entity's columns, and for each its rate of change where the state has one.
struct Pose {
  std::array<double, trace_columns> values{};
  std::array<std::optional<double>, trace_columns> rates{};
};

Pose pose_of(const State& state, std::size_t entity) {
  Pose pose;
  const auto place = [&](const Vec3& position, const Vec3& velocity) {
    for (int axis = 0; axis < 3; ++axis) {
      pose.values[axis] = position[axis];
      pose.rates[axis] = pose.values[3 + axis] = velocity[axis];
    }
  };
  if (entity > state.players.size()) {
    const Ball& ball = state.balls.at(entity - 1 - state.players.size());
    place(ball.position, ball.velocity);
    return pose;
  }
  const Player& player = state.players[entity - 1];
  place(player.body.position, player.body.velocity);
  pose.values[static_cast<std::size_t>(Column::yaw)] = player.body.yaw;
  pose.values[static_cast<std::size_t>(Column::health)] = player.health;
  pose.values[static_cast<std::size_t>(Column::grounded)] = player.body.grounded ? 1 : 0;
  return pose;
}

// A Dash covers studs within one tick, so a straight line between two ticks would miss by more than
// a recording's noise. The curve keeps to the velocities, unless a collision broke them.
double between_ticks(const Pose& from, const Pose& to, Column column, double share, double tick) {
  const auto i = static_cast<std::size_t>(column);
  if (column == Column::health || column == Column::grounded) {
    return share < 0.5 ? from.values[i] : to.values[i];
  }
  double rise = to.values[i] - from.values[i];
  if (column == Column::yaw) rise = wrap_degrees(rise);
  const double straight = from.values[i] + rise * share;
  if (!from.rates[i]) return straight;

  const double early = *from.rates[i] * tick - rise;
  const double late = *to.rates[i] * tick - rise;
  if (early * late > 0) return straight;
  return straight + share * (1 - share) * (early * (1 - share) - late * share);
}

}  // namespace

Trace read_trace(const Path& file, const Scenario& scenario, const std::optional<Typed>& player) {
  const CsvTable table(file, names("time", "tick"));
  if (scenario.setup.players.empty()) fail(place_of(file), "the run has no player to compare with");
  Trace trace{.entities = entity_names(Simulation(scenario.setup))};
  const std::vector<std::string_view> known = views_of(std::span(trace.entities).subspan(1));
  const std::size_t chosen = default_entity(scenario, player);
  const auto entity_column = table.find_column("entity");
  std::array<std::optional<std::size_t>, trace_columns> columns;
  std::ranges::transform(enum_names<Column>, columns.begin(),
                         [&](std::string_view name) { return table.find_column(name); });

  for (std::size_t row = 0; row < table.rows(); ++row) {
    Sample sample{time_of_row(table, row, scenario.setup.rules.clock()), chosen};
    if (entity_column) {
      const std::string_view name = table.text(row, *entity_column);
      const auto found = find_name(name, known);
      if (!found && !player) {
        fail(table.place(row, *entity_column),
             fmt::format("the run has no entity {} (--player says whose rows these are); {}",
                         in_quotes(name), suggest(name, known)));
      }
      if (found && player && *found + 1 != chosen) continue;
      if (found) sample.entity = *found + 1;
    }
    for (std::size_t i = 0; i < trace_columns; ++i) {
      if (!columns[i] || table.text(row, *columns[i]).empty()) continue;
      sample.column = static_cast<Column>(i);
      sample.value = value_of_cell(table, row, *columns[i], sample.column);
      trace.samples.push_back(sample);
    }
  }
  if (trace.samples.empty()) {
    fail(place_of(file), fmt::format("this trace has nothing to fit; give it rows with some of the "
                                     "columns {}",
                                     fmt::join(enum_names<Column>, ", ")));
  }
  std::ranges::stable_sort(trace.samples, {}, &Sample::time);
  check_length(trace.samples.back().time, scenario.setup, file);
  return trace;
}

std::vector<double> simulate_samples(Scenario scenario, std::span<const Sample> samples,
                                     double delay) {
  const Clock clock = scenario.setup.rules.clock();
  scenario.expectations.clear();
  if (!scenario.recorded) scenario.setup.ticks = never;
  Playback playback(scenario);
  const State& state = playback.simulation().state();
  State before = state;

  std::vector<double> values;
  values.reserve(samples.size());
  for (const Sample& sample : samples) {
    const double time = std::max(0.0, sample.time - delay);
    const Tick tick = clock.ticks(time);
    while (state.tick < tick && !playback.finished()) {
      if (state.tick + 1 == tick) before = state;
      playback.step();
    }
    const Pose pose = pose_of(state, sample.entity);
    const double share = 1 - (tick - time * clock.rate);
    const bool is_between = state.tick == tick && share < 1 - 1e-7;
    values.push_back(is_between ? between_ticks(pose_of(before, sample.entity), pose, sample.column,
                                                share, clock.seconds(1))
                                : pose.values[static_cast<std::size_t>(sample.column)]);
  }
  return values;
}

}  // namespace reprise::study

#include <doctest/doctest.h>

#include "sim/replay/snapshot.hpp"
#include "sim/replay/verify.hpp"
#include "tests/replay/runs.hpp"

namespace reprise::test {
namespace {

// A game in which a runner leaps on every third step.
template <bool lists_its_count>
struct ToyGame {
  struct Runner {
    double x = 0;
    std::vector<std::int32_t> steps;

    void fields(auto& field) {
      field("x", x);
      if (lists_its_count) field.internal("steps", steps);
    }
  };

  struct ToyState {
    Tick tick = 0;
    std::vector<Runner> players{1};
    std::vector<Runner> balls;

    void fields(auto& field) { field.internal("tick", tick); }
  };

  const ToyState& state() const { return now; }
  void restore(const ToyState& state) { now = state; }
  void step(int /*inputs*/) {
    Runner& runner = now.players[0];
    runner.steps.push_back(++now.tick);
    if (runner.steps.size() % 3 == 0) runner.x += 10;
  }

  std::optional<Difference> first_slip() {
    const std::vector<std::string> entities{"game", "runner"};
    std::optional<Difference> found;
    while (!found && now.tick < 10) found = step_with_rollback(*this, 0, ToyState(), entities);
    return found;
  }

  ToyState now;
};

}  // namespace

TEST_CASE("the rollback test finds state that a field list leaves out") {
  CHECK(!ToyGame<true>().first_slip());
  const Difference slip = ToyGame<false>().first_slip().value();
  CHECK(slip.tick == 3);
  CHECK(slip.entity == "runner");
  CHECK(slip.field == "x");
}

TEST_CASE("the game's field lists hold all its state") {
  const std::string rounds =
      replaced(bots_yaml, "rules: {character: {max_health: 100000}}",
               "round: {count: 2}\nrules: {round: {time_limit: 14, intermission: 1}}");
  ReplayReader replay(source_of(recording_of(Played(scenario_from(rounds)))));
  const Verification verification = verify(replay, {.sync_test = true});
  CHECK(verification.first.value_or(Difference()).field == "");
  CHECK(verification.ticks > 600);
}

}  // namespace reprise::test

#include "sim/study/statistics.hpp"

#include "sim/study/runner.hpp"
#include "sim/study/search.hpp"
#include "sim/study/sweep/result.hpp"
#include "tests/study/desk.hpp"

namespace reprise::study {
namespace {

using test::near;

double coverage(int samples, double truth, auto draw, Estimate (Moments::*interval)() const) {
  constexpr int trials = 4000;
  Random random(7, "coverage");
  int covered = 0;
  for (int trial = 0; trial < trials; ++trial) {
    Moments moments;
    for (int i = 0; i < samples; ++i) moments.add(draw(random));
    if (!excludes((moments.*interval)(), truth)) ++covered;
  }
  return static_cast<double>(covered) / trials;
}

TEST_CASE("statistics agree with the textbook") {
  CHECK(student_95(1) == near(12.706, 5e-4));
  CHECK(student_95(7) == near(2.365, 5e-4));
  CHECK(student_95(30) == near(2.042, 5e-4));
  CHECK(student_95(120) == near(1.980, 5e-4));

  // Newcombe (1998) gives Wilson's interval for 81 of 263, and for 0 of 20.
  Moments some;
  for (int i = 0; i < 263; ++i) some.add(i < 81 ? 1 : 0);
  CHECK(some.share().low == near(0.2553, 5e-5));
  CHECK(some.share().high == near(0.3662, 5e-5));
  Moments none;
  for (int i = 0; i < 20; ++i) none.add(0);
  CHECK(none.share().high == near(0.1611, 5e-5));

  CHECK(quantile(std::array{1.0, 2.0, 3.0, 4.0}, 0.25) == 1.75);
}

TEST_CASE("intervals cover a known truth about 95% of the time") {
  const auto normal = [](Random& random) { return 10 + random.normal(); };
  CHECK(coverage(5, 10, normal, &Moments::estimate) == near(0.95, 0.012));
  CHECK(coverage(100, 10, normal, &Moments::estimate) == near(0.95, 0.012));
  for (const double chance : {0.05, 0.3, 0.5}) {
    const auto toss = [=](Random& random) { return random.chance(chance) ? 1.0 : 0.0; };
    CHECK(coverage(100, chance, toss, &Moments::share) == near(0.95, 0.022));
  }
  const auto five_duels = [](Random& random) {
    int wins = 0;
    for (int i = 0; i < 5; ++i) wins += random.chance(0.7) ? 1 : 0;
    return wins / 5.0;
  };
  CHECK(coverage(60, 0.7, five_duels, &Moments::share) == near(0.96, 0.02));
}

TEST_CASE("a sweep's intervals cover the truth about shuffled spawns") {
  // Four players draw the four points of the ring: x is -d, d, 0 or 0.
  MapLoader maps;
  const RunFile file(parse_yaml("{duration: 0.01, rules: {spawn: {order: shuffled}}, players: "
                                "[{name: ana}, {name: other, count: 3}]}",
                                {}),
                     {}, maps);
  constexpr int trials = 300;
  std::array<int, 2> covered{};
  for (int trial = 0; trial < trials; ++trial) {
    Overrides overrides;
    overrides.seed = 1000 * trial;
    const Sweep sweep = prepare_sweep({.file = file,
                                       .overrides = overrides,
                                       .metrics = {{"ana.position.x"}, {"ana.position.x > 1"}},
                                       .seeds = 40},
                                      1);
    SweepResult result(sweep.plan);
    for (std::uint64_t i = 0; i < sweep.plan.runs(); ++i) result.add(sweep.play(i, 0));
    if (!excludes(result.mean(result.summary(0, 0), 0), 0)) ++covered[0];
    if (!excludes(result.mean(result.summary(0, 1), 1), 0.25)) ++covered[1];
  }
  for (const int count : covered) CHECK(count / double{trials} == near(0.95, 0.035));
}

TEST_CASE("past one block of seeds, every seed still counts once and pairs with itself") {
  constexpr std::uint64_t seeds = 2 * SweepPlan::block + 1;
  const SweepPlan plan{
      .axes = {{.listed = {"0", "1", "2"}}}, .metrics = {{}}, .seeds = seeds, .noisy = true};
  SweepResult result(plan);
  for (std::uint64_t i = 0; i < plan.runs(); ++i) {
    result.add({{static_cast<double>(plan.run(i).seed + 5 * plan.run(i).point)}});
  }
  const Summary last = result.summary(2, 0);
  CHECK(last.values.count() == seeds);
  CHECK(last.values.mean() == near(SweepPlan::block + 10, 1e-6));
  CHECK(last.greatest.seed == seeds);
  CHECK(result.change(last).low == 10);
}

TEST_CASE("the runner keeps results in order, and throws the earliest error") {
  Runner runner({.jobs = 4});
  std::uint64_t kept = 0;
  const auto task = [&](std::uint64_t index, int worker) -> Runner::Keep {
    if (index >= 700) throw InputError(std::to_string(index));
    return [&, index, worker] { kept += index == kept && worker < 4 ? 1 : 0; };
  };
  CHECK(test::refusal([&] { runner.run(5000, task); }) == "700");
  CHECK(kept == 700);
}

TEST_CASE("round numbers come roundest first") {
  CHECK(round_numbers_near(29.63, 0.7) == std::vector{30.0, 29.0, 29.5, 29.6, 29.7, 29.65, 29.63});
}

}  // namespace
}  // namespace reprise::study

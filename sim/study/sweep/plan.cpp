#include "sim/study/sweep/plan.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "sim/study/balance/lineup.hpp"
#include "sim/study/limits.hpp"
#include "sim/study/sweep/axes.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/shell.hpp"

namespace reprise::study {
namespace {

constexpr std::uint64_t seeds_for_noise = 100;

std::vector<Question> read_questions(std::span<const Typed> metrics, const Scenario& scenario,
                                     const Path& file) {
  std::vector<Question> questions;
  for (const Typed& metric : metrics) {
    const bool is_claim = metric.text.find_first_of("<=>") != std::string::npos;
    questions.push_back(is_claim ? question_of(parse_claim(metric.text, metric.place))
                                 : Question{metric.text, metric.place});
  }
  if (!metrics.empty()) return questions;

  for (const Expectation& expectation : scenario.expectations) {
    if (expectation.claim.when != When::end) {
      questions.push_back(question_of(expectation.claim));
    } else if (std::ranges::count(questions, expectation.gauge.name, &Question::metric) == 0) {
      questions.push_back({expectation.gauge.name, expectation.claim.place});
    }
  }
  if (questions.empty()) {
    fail(place_of(file),
         "there is nothing to measure; add --metric NAME (`reprise run` with "
         "--json lists the metrics)");
  }
  return questions;
}

// Of an expectation, a sweep measures how often it holds.
std::vector<Quantity> quantities_of(const Trial& trial, std::span<const Question> questions) {
  std::vector<Quantity> quantities;
  for (std::size_t i = 0; i < questions.size(); ++i) {
    const auto& claim = questions[i].claim;
    if (claim && trial.is_win_rate(i)) {
      fail(claim->place, "one run has no win rate to judge; name the metric alone");
    }
    quantities.push_back(claim ? Quantity{claim->text, "", Scale::share} : trial.metric(i));
  }
  return quantities;
}

void check_size(const SweepPlan& plan, const Place& place) {
  double points = 1;
  for (const SweepAxis& axis : plan.axes) {
    const auto size = static_cast<double>(axis.size());
    points = plan.sensitivity ? points + size : points * size;
  }
  if (points > limits::sweep_points) {
    fail(place, fmt::format("this sweep has {} points, and the limit is {}; take larger steps, or "
                            "search with `reprise tune`",
                            points, limits::sweep_points));
  }
  if (plan.runs() > limits::study_runs) {
    fail(place,
         fmt::format("this sweep has {} runs, and the limit is {}; use fewer seeds or points",
                     plan.runs(), limits::study_runs));
  }
}

class SweepPlayer {
 public:
  SweepPlayer(const SweepRequest& request, const SweepPlan& plan, std::vector<Question> questions,
              int workers)
      : file_(request.file),
        overrides_(request.overrides),
        plan_(plan),
        questions_(std::move(questions)),
        benches_(workers) {
    for (const Typed& vary : request.varies) places_.push_back(vary.place);
    places_.resize(plan.axes.size(), Place::in("--sensitivity"));
  }

  Trial trial_for(std::span<const SweepPlan::Choice> choices) const {
    Overrides overrides = overrides_;
    for (const auto& [axis, value] : choices) {
      const std::string& key = plan_.axes[axis].key;
      const std::optional<double> number = parse_number(value);
      overrides.assignments.push_back(
          number ? assignment_of(key, *number, places_[axis])
                 : parse_assignment(fmt::format("{}={}", key, value), places_[axis]));
    }
    return {file_.resolve_without_expectations(overrides), questions_};
  }

  Row play(std::uint64_t index, int worker) {
    const SweepPlan::Run run = plan_.run(index);
    Bench& bench = benches_[worker];
    if (!bench.trial || bench.point != run.point) {
      bench = {run.point, trial_for(plan_.choices(run.point))};
    }
    const std::vector<Reading> readings = bench.trial->play(plan_.first_seed + run.seed);
    Row row;
    for (std::size_t i = 0; i < readings.size(); ++i) {
      const Reading& reading = readings[i];
      if (questions_[i].claim) {
        row.numbers.push_back(reading.passed ? 1 : 0);
      } else if (reading.text) {
        row.numbers.push_back(static_cast<double>(row.texts.size()));
        row.texts.push_back(*reading.text);
      } else {
        row.numbers.push_back(reading.number);
      }
    }
    return row;
  }

 private:
  // A worker resolves a point once for all the seeds that it gets in a row.
  struct Bench {
    std::uint64_t point = 0;
    std::optional<Trial> trial;
  };

  const RunFile& file_;
  Overrides overrides_;
  SweepPlan plan_;
  std::vector<Question> questions_;
  std::vector<Place> places_;
  std::vector<Bench> benches_;
};

// Meets a bad value now and not after an hour, and learns whether any value brings noise in.
void try_values(const SweepPlayer& player, SweepPlan& plan) {
  const auto look = [&](std::span<const SweepPlan::Choice> choices) {
    const Trial trial = player.trial_for(choices);
    plan.noisy = plan.noisy || trial.is_noisy();
    plan.bots = plan.bots || own_bot(trial.scenario()).plan;
  };
  look(plan.choices(0));
  for (std::size_t i = 0; i < plan.axes.size(); ++i) {
    const SweepAxis& axis = plan.axes[i];
    const std::uint64_t stride = axis.listed.empty() && axis.size() > 1 ? axis.size() - 1 : 1;
    for (std::uint64_t index = 0; index < axis.size(); index += stride) {
      std::vector<SweepPlan::Choice> choices = plan.choices(0);
      choices.push_back({i, axis.value(index)});
      look(choices);
    }
  }
}

}  // namespace

std::string SweepAxis::value(std::uint64_t index) const {
  if (!listed.empty()) return listed[index];
  const double number = from + step * static_cast<double>(index);
  return exact_text(std::abs(number) < std::abs(step) * 1e-9 ? 0.0 : tidy_decimal(number));
}

std::uint64_t SweepPlan::points() const {
  std::uint64_t count = 1;
  for (const SweepAxis& axis : axes)
    count = sensitivity ? count + axis.size() : count * axis.size();
  return count;
}

SweepPlan::Run SweepPlan::run(std::uint64_t index) const {
  const std::uint64_t seeds_before = index / (points() * block) * block;
  const std::uint64_t in_block = index % (points() * block);
  const std::uint64_t size = std::min(block, seeds - seeds_before);
  return {in_block / size, seeds_before + in_block % size};
}

std::vector<SweepPlan::Choice> SweepPlan::choices(std::uint64_t point) const {
  if (sensitivity) {
    for (std::size_t i = 0; i < axes.size() && point > 0; point -= axes[i++].size()) {
      if (point <= axes[i].size()) return {{i, axes[i].value(point - 1)}};
    }
    return {};
  }
  std::vector<Choice> chosen(axes.size());
  for (std::size_t i = axes.size(); i-- > 0; point /= axes[i].size()) {
    chosen[i] = {i, axes[i].value(point % axes[i].size())};
  }
  return chosen;
}

std::string SweepPlan::command_for(std::uint64_t point, std::uint64_t seed) const {
  std::string line = command;
  for (const Choice& choice : choices(point)) {
    line += " --set " + shell_word(axes[choice.axis].key + "=" + choice.value);
  }
  return fmt::format("{} --seed {}", line, seed);
}

Sweep prepare_sweep(const SweepRequest& request, int workers) {
  const Scenario scenario = request.file.resolve(request.overrides);
  const Place place = place_of(request.file.path());
  const auto questions = read_questions(request.metrics, scenario, request.file.path());
  SweepPlan plan{.name = scenario.name,
                 .command = request.command,
                 .axes = read_axes(request.varies, scenario, request.sensitivity),
                 .sensitivity = request.sensitivity,
                 .first_seed = scenario.setup.seed};
  check_size(plan, place);
  plan.metrics =
      quantities_of(SweepPlayer(request, plan, questions, 0).trial_for(plan.choices(0)), questions);
  if (plan.sensitivity && request.varies.empty()) {
    const bool duels = std::ranges::count(plan.metrics, true, &Quantity::of_other_runs) > 0;
    plan.axes = nudged_rules(scenario.setup, duels);
  }
  try_values(SweepPlayer(request, plan, questions, 0), plan);
  plan.seeds = request.seeds.value_or(plan.noisy ? seeds_for_noise : 1);
  check_size(plan, place);

  const auto player = std::make_shared<SweepPlayer>(request, plan, questions, workers);
  return {plan, [player](std::uint64_t index, int worker) { return player->play(index, worker); }};
}

}  // namespace reprise::study

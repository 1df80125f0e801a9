#include "sim/study/tune/targets.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "sim/scenario/playback.hpp"
#include "sim/study/balance/lineup.hpp"
#include "sim/study/search.hpp"
#include "sim/text/words.hpp"

namespace reprise::study {
namespace {

// Under noise, a claim that is no matter of degree must hold in this share of the seeds.
constexpr double nearly_always = 0.95;

// One target's readings over the seeds.
struct Evidence {
  Moments numbers;
  Moments passes;
  std::optional<std::string> text;
};

double cost_of(double gap) {
  const double felt = std::max(gap, 0.0) + 1e-4;  // So that a near miss still costs something.
  return felt * felt / (1 + felt * felt);
}

double scale_of(const Claim& claim, double expected) {
  return std::max({std::abs(expected), claim.tolerance.value_or(0), expected == 0 ? 1.0 : 0.0});
}

void judge_one_run(const Evidence& evidence, std::optional<double> expected, Outcome& outcome) {
  outcome.met = evidence.passes.mean() == 1;
  if (outcome.met) return;
  outcome.cost = 1;
  if (!expected || evidence.numbers.count() == 0) return;
  const double gap = shortfall(outcome.claim, *expected, outcome.value.value);
  outcome.shortfall = std::abs(gap);
  outcome.cost = cost_of(outcome.shortfall / scale_of(outcome.claim, *expected));
}

void judge_mean(double expected, bool noisy, Outcome& outcome) {
  const Claim& claim = outcome.claim;
  const double gap = shortfall(claim, expected, outcome.value.value);
  const double noise = std::max(0.0, half_width(outcome.value));
  const double room = !noisy ? 0 : claim.tolerance ? *claim.tolerance / 2 : noise;
  outcome.met = gap <= 0;
  if (!outcome.met) outcome.shortfall = gap;
  if (!outcome.met || gap + room > 0)
    outcome.cost = cost_of((gap + room) / scale_of(claim, expected));
}

Outcome outcome_of(const Trial& trial, std::size_t question, const Claim& claim,
                   const Evidence& evidence) {
  const bool noisy = evidence.passes.count() > 1;
  const std::optional<double> expected = trial.expected(question);
  Outcome outcome{.claim = claim, .metric = trial.metric(question), .text = evidence.text};
  const bool is_share = outcome.metric.scale == Scale::share;
  outcome.is_flag = is_share && !trial.is_win_rate(question);
  outcome.value = is_share && noisy ? evidence.numbers.share() : evidence.numbers.estimate();

  const bool has_mean = expected && (claim.when == When::end || claim.when == When::at);
  if (!noisy && !trial.is_win_rate(question)) {
    judge_one_run(evidence, expected, outcome);
  } else if (has_mean && 2 * evidence.numbers.count() < evidence.passes.count()) {
    outcome.value = {};  // Its event mostly does not happen.
    outcome.cost = 1;
  } else if (has_mean) {
    judge_mean(*expected, noisy, outcome);
  } else {
    outcome.holds = evidence.passes.share();
    outcome.met = outcome.holds.value >= nearly_always;
    const double gap = (1 + nearly_always) / 2 - outcome.holds.value;
    outcome.cost = gap > 0 ? cost_of(gap) : 0;
  }
  return outcome;
}

// Calls `attempt` for each index. Fails as the first did if all fail.
void try_each(std::size_t count, const std::function<void(std::size_t)>& attempt) {
  std::vector<InputError> errors;
  for (std::size_t i = 0; i < count; ++i) {
    try {
      attempt(i);
    } catch (const InputError& error) {
      errors.push_back(error);
    }
  }
  if (errors.size() == count) throw InputError(errors.front());
}

}  // namespace

Targets::Targets(std::span<const RunFile> files, Overrides overrides, std::span<const Typed> varies,
                 std::span<const Typed> targets, bool also_own)
    : overrides_(std::move(overrides)) {
  std::vector<Scenario> scenarios;
  for (const RunFile& file : files) {
    scenarios.push_back(file.resolve(overrides_));
    subjects_.push_back({&file});
  }
  share_out_knobs(varies, scenarios);
  for (const Typed& target : targets) share_out_target(target, scenarios);

  for (std::size_t i = 0; i < subjects_.size(); ++i) {
    Subject& subject = subjects_[i];
    for (const Expectation& own : scenarios[i].expectations) {
      if (targets.empty() || also_own) subject.questions.push_back(question_of(own.claim));
    }
    if (subject.questions.empty()) {
      fail(place_of(files[i].path()),
           "no target applies to this run; add one such as --target "
           "'ana.superjump.range = 150 +- 1'");
    }
    for (const auto end : {&Range::low, &Range::high}) {
      Point corner;
      for (const Knob& knob : knobs_) corner.push_back(knob.bounds.*end);
      subject.noisy = subject.noisy || Trial(resolve(subject, corner), {}).is_noisy();
    }
    bots_ = bots_ || own_bot(scenarios[i]).plan;
  }
}

void Targets::share_out_knobs(std::span<const Typed> varies, std::span<const Scenario> scenarios) {
  knobs_ = read_knobs(varies, scenarios.front());
  for (std::size_t knob = 0; knob < knobs_.size(); ++knob) {
    bool described = false;
    try_each(subjects_.size(), [&](std::size_t i) {
      const Knob found = read_knobs(varies.subspan(knob, 1), scenarios[i]).front();
      for (const double end : {found.bounds.low, found.bounds.high}) {
        subjects_[i].file->resolve(at_point(overrides_, {&found, 1}, {&end, 1}));
      }
      subjects_[i].knobs.push_back(knob);
      if (!std::exchange(described, true)) knobs_[knob] = found;
    });
  }
}

void Targets::share_out_target(const Typed& target, std::span<const Scenario> scenarios) {
  const std::size_t colon = target.text.find_first_of(":<=>");
  const bool names_run = colon != std::string::npos && target.text[colon] == ':';
  const Question question =
      question_of(parse_claim(trim(target.text.substr(names_run ? colon + 1 : 0)), target.place));
  const auto apply_to = [&](std::size_t i) {
    const Trial fits(scenarios[i], {&question, 1});
    subjects_[i].questions.push_back(question);
  };
  if (!names_run) return try_each(subjects_.size(), apply_to);

  std::vector<std::string> known;
  known.reserve(subjects_.size());
  for (const Subject& subject : subjects_) known.push_back(path_text(subject.file->path().stem()));
  for (const Subject& subject : subjects_) known.push_back(path_text(subject.file->path()));
  const std::string name(trim(target.text.substr(0, colon)));
  const auto found = find_name(name, views_of(known));
  if (!found) {
    fail(target.place,
         fmt::format("no run is called {}; {}", in_quotes(name), suggest(name, views_of(known))));
  }
  apply_to(*found % subjects_.size());
}

Scenario Targets::resolve(const Subject& subject, const Point& point) const {
  Overrides overrides = overrides_;
  for (const std::size_t i : subject.knobs) {
    overrides = at_point(std::move(overrides), {&knobs_[i], 1}, {&point[i], 1});
  }
  return subject.file->resolve(overrides);
}

bool Targets::noisy() const { return std::ranges::any_of(subjects_, &Subject::noisy); }

std::uint64_t Targets::runs_per_point(std::uint64_t seeds) const {
  std::uint64_t runs = 0;
  for (const Subject& subject : subjects_) runs += subject.noisy ? seeds : 1;
  return runs;
}

std::vector<std::vector<Outcome>> Targets::judge(std::span<const Point> points, Seeds seeds,
                                                 Runner& runner) const {
  struct Bench {
    std::pair<std::size_t, const Subject*> job;
    std::shared_ptr<Trial> trial;
    std::uint64_t own_seed = 0;
  };
  std::vector<Bench> benches(runner.workers());
  std::vector<std::vector<Outcome>> outcomes(points.size());
  std::vector<Evidence> evidence;
  const auto seeds_of = [&](const Subject* subject) { return subject->noisy ? seeds.count : 1; };

  const std::uint64_t per_point = runs_per_point(seeds.count);
  runner.run(points.size() * per_point, [&](std::uint64_t index, int worker) -> Runner::Keep {
    const std::size_t point = index / per_point;
    std::uint64_t seed = index % per_point;
    const Subject* subject = subjects_.data();
    for (; seed >= seeds_of(subject); ++subject) seed -= seeds_of(subject);

    Bench& bench = benches[worker];
    if (bench.job != std::pair(point, subject)) {
      auto trial = std::make_shared<Trial>(resolve(*subject, points[point]), subject->questions);
      bench = {{point, subject}, trial, trial->scenario().setup.seed};
    }
    std::vector<Reading> readings = bench.trial->play(bench.own_seed + seeds.first + seed);
    return [&, point, subject, seed, trial = bench.trial, readings = std::move(readings)] {
      if (seed == 0) evidence.assign(readings.size(), {});
      for (std::size_t i = 0; i < readings.size(); ++i) {
        evidence[i].numbers.add(readings[i].number);
        evidence[i].passes.add(readings[i].passed ? 1 : 0);
        evidence[i].text = readings[i].text;
        if (seed + 1 < seeds_of(subject)) continue;
        outcomes[point].push_back(outcome_of(*trial, i, *subject->questions[i].claim, evidence[i]));
        if (subjects_.size() > 1) outcomes[point].back().run = path_text(subject->file->path());
      }
    };
  });
  if (runner.interrupted()) throw Interrupted();
  return outcomes;
}

std::vector<std::string> Targets::broken_at(const Point& point) const {
  const auto verdicts_of = [](const Scenario& scenario) {
    Playback playback(scenario);
    playback.finish();
    return playback.verdicts();
  };
  std::vector<std::string> broken;
  for (const Subject& subject : subjects_) {
    const Scenario today = subject.file->resolve(overrides_);
    if (today.expectations.empty()) continue;
    const std::vector<Verdict> before = verdicts_of(today);
    const std::vector<Verdict> after = verdicts_of(resolve(subject, point));
    for (std::size_t i = 0; i < before.size(); ++i) {
      const Claim& claim = today.expectations[i].claim;
      if (before[i].passed && !after.at(i).passed) {
        broken.push_back(fmt::format("{}: {}", claim.place.text(), claim.text));
      }
    }
  }
  return broken;
}

}  // namespace reprise::study

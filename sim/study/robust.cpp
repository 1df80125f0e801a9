#include "sim/study/robust.hpp"

#include <algorithm>

#include "sim/scenario/playback.hpp"
#include "sim/study/search.hpp"

namespace reprise::study {
namespace {

using Variation = std::vector<Setting>;

constexpr int values_between_bounds = 7;
constexpr std::size_t most_corners = 64;

struct Judged {
  bool passed;
  std::string finding;
};

std::vector<Judged> judge_variation(const RunFile& file, Overrides overrides,
                                    const Variation& variation) {
  for (const Setting& setting : variation) {
    overrides.assignments.push_back(
        assignment_of(setting.name, setting.value, Place::in("--robust")));
  }
  const Scenario scenario = file.resolve(overrides);
  Playback playback(scenario);
  playback.finish();
  std::vector<Judged> judged;
  for (const Verdict& verdict : playback.verdicts()) {
    judged.push_back({verdict.passed, finding_text(scenario.expectations[judged.size()], verdict,
                                                   scenario.setup.rules.clock())});
  }
  return judged;
}

// The bounds come first, since a flip at one shows best how much is at stake.
std::vector<Value> plausible_values(const Rule& rule) {
  const auto [low, high] = *rule.info.plausible;
  std::vector<Value> values;
  if (rule.type == RuleType::vector) {
    for (int axis = 0; axis < 3; ++axis) {
      for (const double bound : {low, high}) {
        std::get<Vec3>(values.emplace_back(rule.get()))[axis] = bound;
      }
    }
    return values;
  }
  values = {low, high};
  for (int i = 1; i <= values_between_bounds; ++i) {
    const double share = i / (values_between_bounds + 1.0);
    // Where the bounds are far apart, the small values are the ones that differ.
    const double value =
        low + (high - low) * (high > 20 * low && low > 0 ? std::pow(share, 4) : share);
    values.emplace_back(rule.type == RuleType::whole_number
                            ? std::round(value)
                            : round_numbers_near(value, std::abs(value) / 50).front());
  }
  return values;
}

std::vector<Variation> variations_of(std::span<const Rule* const> rules) {
  std::vector<Variation> variations;
  std::vector<std::vector<Value>> values;
  for (const Rule* rule : rules) {
    for (const Value& value : values.emplace_back(plausible_values(*rule))) {
      variations.push_back({{rule->key, value}});
    }
  }
  if (rules.size() < 2) return variations;

  const bool takes_all = rules.size() < 32 && (std::size_t{1} << rules.size()) <= most_corners;
  Random random(1, "corners");
  for (std::size_t i = 0; i < (takes_all ? std::size_t{1} << rules.size() : most_corners); ++i) {
    Variation& corner = variations.emplace_back();
    for (std::size_t j = 0; j < rules.size(); ++j) {
      corner.push_back({rules[j]->key, values[j][(takes_all ? i >> j : random.bits()) & 1]});
    }
  }
  return variations;
}

// Drops the settings that the flip does not need, and for a single number finds where it begins.
void narrow(Flip& flip, const RuleList& rules,
            const std::function<Judged(const Variation&)>& judge) {
  for (std::size_t i = flip.settings.size(); i-- > 0 && flip.settings.size() > 1;) {
    Variation fewer = flip.settings;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
    const Judged judged = judge(fewer);
    if (judged.passed == flip.passes_today) continue;
    flip.settings = fewer;
    flip.finding = judged.finding;
  }
  const Rule& rule = *rules.find(flip.settings[0].name);
  if (flip.settings.size() > 1 || rule.type != RuleType::number) return;

  double same = std::get<double>(rule.get());
  double flipped = std::get<double>(flip.settings[0].value);
  for (int step = 0; step < 20 && std::abs(same - flipped) > std::abs(flipped) / 2000; ++step) {
    const double middle = (same + flipped) / 2;
    (judge({{rule.key, middle}}).passed == flip.passes_today ? same : flipped) = middle;
  }
  flip.edge = round_numbers_near(flipped, std::abs(same - flipped)).front();
}

}  // namespace

Robustness try_assumptions(const RunFile& file, const Overrides& overrides, Runner& runner) {
  const Scenario scenario = file.resolve(overrides);
  Playback today(scenario);
  today.finish();
  const std::vector<Verdict> verdicts = today.verdicts();
  Robustness result{.verdicts = verdicts.size()};

  const Rules built_in;
  const RuleList defaults = list_rules(built_in);
  const RuleList rules = list_rules(scenario.setup.rules);
  std::vector<const Rule*> open;
  for (const std::string& key : today.assumed_rules_used()) {
    const Rule* rule = rules.find(key);
    if (!rule || !rule->info.plausible) continue;
    const bool is_settled = defaults.find(key) && defaults.find(key)->get() != rule->get();
    (is_settled ? result.settled : result.tried).push_back(key);
    if (!is_settled) open.push_back(rule);
  }
  if (verdicts.empty()) return result;

  const std::vector<Variation> variations = variations_of(open);
  std::vector<std::pair<std::size_t, Flip>> flips;
  const auto note = [&](std::size_t claim, const Variation& variation, const Judged& judged) {
    const auto is_known = [&](const std::pair<std::size_t, Flip>& known) {
      return known.first == claim &&
             (variation.size() > 1 || known.second.settings[0].name == variation[0].name);
    };
    if (judged.passed == verdicts[claim].passed || std::ranges::any_of(flips, is_known)) return;
    flips.emplace_back(claim, Flip{scenario.expectations[claim].claim, verdicts[claim].passed,
                                   variation, judged.finding});
  };
  runner.begin("trying assumptions", variations.size());
  runner.run(variations.size(), [&](std::uint64_t i, int /*worker*/) -> Runner::Keep {
    return [&, i, judged = judge_variation(file, overrides, variations[i])] {
      for (std::size_t claim = 0; claim < judged.size(); ++claim) {
        note(claim, variations[i], judged[claim]);
      }
    };
  });

  std::ranges::stable_sort(flips, {}, [](const auto& flip) { return flip.first; });
  runner.run(flips.size(), [&](std::uint64_t i, int /*worker*/) -> Runner::Keep {
    narrow(flips[i].second, rules, [&](const Variation& variation) {
      return judge_variation(file, overrides, variation)[flips[i].first];
    });
    return [&, i] { result.flips.push_back(flips[i].second); };
  });
  return result;
}

}  // namespace reprise::study

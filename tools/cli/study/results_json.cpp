#include "tools/cli/study/results_json.hpp"

#include <algorithm>

#include "sim/study/wording.hpp"
#include "sim/text/numbers.hpp"
#include "tools/cli/json.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

using namespace study;

Json estimate_json(const Estimate& estimate) {
  return {{"mean", estimate.value}, {"low", estimate.low}, {"high", estimate.high}};
}

Json typed_json(const std::string& text) {
  if (const auto number = parse_number(text)) return json_of(*number);
  return text == "true" || text == "false" ? Json(text == "true") : Json(text);
}

Json statistics_json(const SweepResult& result, std::uint64_t point, std::size_t metric) {
  const Summary summary = result.summary(point, metric);
  const Quantity& quantity = result.plan().metrics[metric];
  Json json = {{"count", summary.values.count()}};
  if (quantity.scale == Scale::text) {
    json["share"] = summary.commonest_share;
    return json;
  }
  json.update(estimate_json(result.mean(summary, metric)));
  json["deviation"] = summary.values.deviation();
  for (std::size_t i = 0; i < quantile_shares.size(); ++i) {
    json["quantiles"][fmt::format("p{:.0f}", 100 * quantile_shares[i])] = summary.quantiles[i];
  }
  json["change"] = estimate_json(result.change(summary));
  if (summary.values.count() == 0) return json;
  for (const auto& [name, run] :
       {std::pair("least", summary.least), std::pair("median", summary.median),
        std::pair("greatest", summary.greatest)}) {
    json[name] = {{"value", run.value}, {"seed", run.seed}};
    if (!quantity.of_other_runs) json[name]["command"] = result.plan().command_for(point, run.seed);
  }
  return json;
}

Json point_json(const SweepResult& result, std::uint64_t point) {
  const SweepPlan& plan = result.plan();
  Json json = {{"values", Json::object()}, {"runs", result.runs_at(point)}};
  for (const auto& [axis, value] : plan.choices(point)) {
    json["values"][plan.axes[axis].key] = typed_json(value);
  }
  for (std::size_t i = 0; i < plan.metrics.size(); ++i) {
    const Summary summary = result.summary(point, i);
    const bool is_text = plan.metrics[i].scale == Scale::text && summary.values.count() > 0;
    json["metrics"][plan.metrics[i].name] =
        is_text ? json_of(result.text(summary.median.value)) : Json(summary.values.mean());
    if (plan.seeds > 1)
      json["statistics"][plan.metrics[i].name] = statistics_json(result, point, i);
  }
  return json;
}

Json ranking_json(const SweepResult& result, std::size_t metric) {
  Json ranking = Json::array();
  for (const SweepResult::Effect& effect : result.ranking(metric)) {
    const SweepAxis& axis = result.plan().axes[effect.axis];
    Json entry = {{"key", axis.key},
                  {"today", axis.today.empty() ? Json() : typed_json(axis.today)},
                  {"effect", effect.size},
                  {"clear", effect.clear > 0}};
    for (std::uint64_t i = 0; i < axis.size(); ++i) {
      Json change = {{"value", typed_json(axis.value(i))}};
      change.update(estimate_json(result.change(result.summary(effect.first_point + i, metric))));
      entry["changes"].push_back(change);
    }
    ranking.push_back(entry);
  }
  return ranking;
}

Json showing_json(const Showing& showing) {
  Json refusals = Json::object();
  for (const auto& [reason, count] : showing.refusals) {
    refusals[reason] = count / static_cast<double>(showing.uses.count());
  }
  return {{"rounds", showing.uses.count()},
          {"win_rate", estimate_json(showing.score.share())},
          {"damage", estimate_json(showing.damage.estimate())},
          {"ability_damage", estimate_json(showing.ability_damage.estimate())},
          {"kills", estimate_json(showing.kills.estimate())},
          {"time_to_kill", estimate_json(showing.seconds_to_kill.estimate())},
          {"uses", estimate_json(showing.uses.estimate())},
          {"refusals", refusals}};
}

Json standings_json(const BalanceResult& result, std::size_t skill, std::size_t version) {
  const std::vector<Contender>& abilities = result.plan().abilities;
  const Standings& standings = result.standings(skill, version);
  const std::vector<Worth> worths = result.worths(skill, version);
  Json json;
  for (std::size_t i = 0; i < abilities.size(); ++i) {
    Json ability = {{"price", abilities[i].price}, {"rarity", abilities[i].rarity}};
    ability.update(showing_json(standings.duels.abilities[i]));
    ability["trend"] = worths[i].expected;
    ability["out_of_line"] = worths[i].out_of_line;
    for (std::size_t j = 0; j < abilities.size(); ++j) {
      if (j != i)
        ability["against"][abilities[j].name] = estimate_json(standings.matchups[i][j].share());
    }
    ability["free_for_all"] = showing_json(standings.free_for_all.abilities[i]);
    if (version > 0) {
      ability["change"] = estimate_json(result.shift(skill, i).duels.estimate());
      ability["free_for_all"]["change"] =
          estimate_json(result.shift(skill, i).free_for_all.estimate());
    }
    json[abilities[i].name] = ability;
  }
  return json;
}

Json best_json(std::span<const Knob> knobs, std::span<const double> point) {
  Json best = Json::object();
  for (std::size_t i = 0; i < point.size(); ++i) best[knobs[i].key] = json_of(point[i]);
  return best;
}

Json outcome_value_json(const Outcome& outcome) {
  if (outcome.text) return json_of(*outcome.text);
  const bool is_one_flag = outcome.is_flag && std::isnan(outcome.holds.value);
  return is_one_flag ? Json(outcome.value.value > 0) : Json(outcome.value.value);
}

Json way_json(const Way& way) {
  return {{"way", way.name}, {"ability", json_of(way.ability)}, {"tau", way.tau.value_or(missing)}};
}

Json reach_json(const Reach& reach) {
  Json json = {{"complete", reach.complete}, {"moves", reach.moves}, {"has_roof", reach.has_roof}};
  for (const char* list : {"surfaces", "launches", "findings"}) json[list] = Json::array();
  for (const Access& surface : reach.surfaces) {
    Json ways = Json::array();
    for (const std::size_t way : surface.ways) ways.push_back(reach.ways[way].name);
    json["surfaces"].push_back(
        {{"part", surface.name}, {"position", json_of(surface.position)}, {"ways", ways}});
  }
  for (std::size_t way = 1; way < reach.ways.size(); ++way) {
    Json launches = way_json(reach.ways[way]);
    launches["count"] = reach.void_shares[way].count();
    launches["void_share"] = estimate_json(reach.void_shares[way].share());
    json["launches"].push_back(launches);
  }
  for (const study::Finding& finding : reach.findings) {
    Json entry = {{"kind", name_of(finding.feat)}, {"part", json_of(finding.part)}};
    entry.update(way_json(reach.ways[finding.way]));
    entry.update({{"position", json_of(finding.position)},
                  {"confirmed", finding.route.confirmed},
                  {"file", finding.file},
                  {"scenario", finding.route.scenario}});
    json["findings"].push_back(entry);
  }
  return json;
}

}  // namespace

// Point by point, since a million of them would not fit into memory as one tree.
void print_result_json(const SweepResult& result) {
  const SweepPlan& plan = result.plan();
  Json head = {{"name", plan.name},   {"complete", result.complete()}, {"runs", result.runs()},
               {"seeds", plan.seeds}, {"first_seed", plan.first_seed}, {"bots", plan.bots}};
  for (std::size_t i = 0; i < plan.metrics.size() && plan.sensitivity; ++i) {
    head["sensitivity"][plan.metrics[i].name] = ranking_json(result, i);
  }
  print("{{\n");
  for (const auto& item : head.items())
    print("  \"{}\": {},\n", item.key(), one_line(item.value()));
  print("  \"points\": [");
  for (std::uint64_t point = 0; point < result.points(); ++point) {
    print("{}\n    {}", point > 0 ? "," : "", one_line(point_json(result, point)));
  }
  print("\n  ]\n}}\n");
}

void print_result_json(const BalanceResult& result) {
  const BalancePlan& plan = result.plan();
  Json json = {
      {"name", plan.name},           {"note", bots_note().text}, {"complete", result.complete()},
      {"runs", result.runs()},       {"seeds", result.seeds()},  {"first_seed", plan.first_seed},
      {"precision", result.widest()}};
  for (std::size_t skill = 0; skill < plan.skills.size(); ++skill) {
    for (std::size_t version = 0; version < plan.versions(); ++version) {
      json[version == 0 ? "skills" : "patched"][plan.skills[skill]] =
          standings_json(result, skill, version);
    }
  }
  print_json(json);
}

void print_result_json(const Tuning& tuning) {
  Json json = {{"met", tuning.met},
               {"best", best_json(tuning.knobs, tuning.best)},
               {"metrics", Json::object()},
               {"targets", Json::array()}};
  for (const Outcome& outcome : tuning.outcomes) {
    const bool is_shared = std::ranges::any_of(tuning.outcomes, [&](const Outcome& other) {
      return other.run != outcome.run && other.metric.name == outcome.metric.name;
    });
    json["metrics"][(is_shared ? outcome.run + ": " : "") + outcome.metric.name] =
        outcome_value_json(outcome);
    json["targets"].push_back({{"target", outcome.claim.text},
                               {"run", json_of(outcome.run)},
                               {"met", outcome.met},
                               {"value", outcome_value_json(outcome)},
                               {"low", outcome.value.low},
                               {"high", outcome.value.high},
                               {"holds", outcome.holds.value},
                               {"shortfall", outcome.shortfall}});
  }
  json.update({{"complete", !tuning.interrupted},
               {"runs", tuning.runs},
               {"seeds", tuning.search_seeds},
               {"fresh_seeds", tuning.fresh_seeds},
               {"broken", tuning.broken}});
  print_json(json);
}

void print_result_json(const Calibration& calibration) {
  Json json = {{"best", best_json(calibration.knobs, calibration.best)}};
  for (std::size_t i = 0; i < calibration.knobs.size(); ++i) {
    const Estimate& interval = calibration.intervals[i];
    json["intervals"][calibration.knobs[i].key] = {{"low", interval.low}, {"high", interval.high}};
  }
  for (const Misfit& misfit : calibration.misfits) {
    json["errors"][std::string(name_of(misfit.column))] = {{"samples", misfit.samples},
                                                           {"rms_before", misfit.rms_before},
                                                           {"rms", misfit.rms},
                                                           {"worst", misfit.worst},
                                                           {"worst_time", misfit.worst_time}};
  }
  json.update({{"unexplained", calibration.unexplained},
               {"delay", calibration.delay.value_or(missing)},
               {"complete", !calibration.interrupted},
               {"runs", calibration.runs}});
  print_json(json);
}

void print_result_json(const Reach& reach, const Reach* before) {
  Json json = reach_json(reach);
  if (before) {
    json["changes"] = Json::array();
    for (const ReachChange& change : changes_between(*before, reach)) {
      json["changes"].push_back({{"part", change.what},
                                 {"before", change.before},
                                 {"after", change.after},
                                 {"change", change.effect}});
    }
    json["before"] = reach_json(*before);
  }
  print_json(json);
}

void print_shard_json(Shard shard, const ShardProgress& progress) {
  print_json({{"shard", shard.number},
              {"of", shard.count},
              {"runs", progress.rows},
              {"complete", progress.rows == progress.wanted}});
}

}  // namespace reprise::cli

#include "tools/cli/comparison_json.hpp"

namespace reprise::cli {
namespace {

Json change_json(const Change& change) {
  Json json{{"key", change.key},
            {"a", change.a ? json_of(*change.a) : Json()},
            {"b", change.b ? json_of(*change.b) : Json()}};
  if (!change.note.empty()) json["note"] = change.note;
  return json;
}

Json effects_json(const Comparison& comparison) {
  Json effects = Json::array();
  for (const Effect& effect : comparison.effects) effects.push_back(change_json(effect));
  return effects;
}

Json first_json(const Comparison& comparison) {
  return comparison.first ? json_of(*comparison.first, comparison.clock) : Json();
}

}  // namespace

std::optional<double> tolerance_of(const Arguments& arguments) {
  return arguments.number("tolerance", {0, 1e9}, "studs");
}

Json json_of(const Difference& difference, Clock clock) {
  return {{"tick", difference.tick},     {"time", clock.seconds(difference.tick)},
          {"entity", difference.entity}, {"field", difference.field},
          {"a", json_of(difference.a)},  {"b", json_of(difference.b)}};
}

Json json_of(const Comparison& comparison) {
  Json causes = Json::array();
  for (const Cause& cause : comparison.causes) {
    causes.push_back(change_json(cause));
    causes.back()["kind"] = name_of(cause.kind);
  }
  Json json{{"equal", comparison.equal},
            {"causes", std::move(causes)},
            {"first", first_json(comparison)},
            {"effects", effects_json(comparison)},
            {"remarks", comparison.remarks},
            {"ticks", {{"a", comparison.ticks_a}, {"b", comparison.ticks_b}}}};
  if (comparison.farthest) json["farthest"] = *comparison.farthest;
  return json;
}

Json json_of(std::span<const Blame> blames) {
  Json list = Json::array();
  for (const auto& [cause, alone, obstacle] : blames) {
    list.push_back(alone ? Json{{"key", cause},
                                {"equal", alone->equal},
                                {"first", first_json(*alone)},
                                {"effects", effects_json(*alone)}}
                         : Json{{"key", cause}, {"error", obstacle}});
  }
  return list;
}

}  // namespace reprise::cli

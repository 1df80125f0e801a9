#include "tools/cli/schema/values.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/core/limits.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise::cli::schema {
namespace {

Json of_type(std::string_view type) { return Json::object({{"type", type}}); }

Json text_like(const std::string& pattern) { return {{"type", "string"}, {"pattern", pattern}}; }

Json within(std::string_view type, Range range) {
  return {{"type", type}, {"minimum", json_of(range.low)}, {"maximum", json_of(range.high)}};
}

// Matches what same_name does. A schema's patterns have no switch for letter case.
std::string pattern_as_typed(std::string_view name) {
  std::string pattern;
  for (const char letter : folded_name(name)) {
    const bool has_case = letter >= 'a' && letter <= 'z';
    pattern += fmt::format("[{}{}][ _'’-]*", letter,
                           has_case ? static_cast<char>(letter - 'a' + 'A') : letter);
  }
  return pattern;
}

Json text_as_typed(Names choices) {
  std::vector<std::string> patterns;
  for (const std::string_view name : choices) patterns.push_back(pattern_as_typed(name));
  return text_like(fmt::format("^({})$", fmt::join(patterns, "|")));
}

}  // namespace

Json text() { return Json::object({{"type", names("string", "number")}}); }

Json flag() { return any_of({of_type("boolean"), text_as_typed(names("yes", "no", "on", "off"))}); }

Json whole_number(Range range) { return within("integer", range); }

Json number(Range range, std::string_view unit) {
  if (unit.empty()) return within("number", range);
  const std::string_view units = unit == "s" || unit == "ms" ? "ms|s|min|h" : unit;
  return any_of({within("number", range), text_like(fmt::format("^[-+]?[0-9.]+ *({})$", units))});
}

Json vector(Range range) {
  Json three = list_of(number(range));
  three["minItems"] = three["maxItems"] = 3;
  return any_of({three, text_like("^[^,]+,[^,]+,[^,]+$")});
}

Json point() { return vector({-limits::coordinate, limits::coordinate}); }

Json choice(Names choices) {
  const std::vector<std::string_view> listed(choices.begin(), choices.end());
  return any_of({Json::object({{"enum", listed}}), text_as_typed(choices)});
}

Json text_such_as(Names examples) {
  return {{"type", "string"}, {"examples", std::vector(examples.begin(), examples.end())}};
}

Json list_of(Json item) { return {{"type", names("array", "null")}, {"items", std::move(item)}}; }

Json one_or_list_of(const Json& item) { return any_of({item, list_of(item)}); }

Json any_of(std::initializer_list<Json> forms) {
  return Json::object({{"anyOf", Json::array_t(forms)}});
}

Json defined(std::string_view name) {
  // Under allOf, since draft 7 ignores a description that stands beside $ref.
  const Json reference = Json::object({{"$ref", fmt::format("#/definitions/{}", name)}});
  return Json::object({{"allOf", Json::array({reference})}});
}

Json value_of(const Rule& rule) {
  const RuleInfo& info = rule.info;
  Json value = rule.type == RuleType::number         ? number(info.range, info.unit)
               : rule.type == RuleType::whole_number ? whole_number(info.range)
               : rule.type == RuleType::flag         ? flag()
               : rule.type == RuleType::choice       ? choice(rule.choices)
                                                     : vector(info.range);
  value["description"] =
      fmt::format("{}. Default: {}{}{} (source: {})", info.meaning, short_text(rule.get()),
                  info.unit.empty() ? "" : " ", info.unit, name_of(info.source));
  value["default"] = json_of(rule.get());
  return value;
}

Json keys(Names accepted, std::initializer_list<Key> described, Names required) {
  Json map{{"type", "object"}, {"properties", Json::object()}, {"additionalProperties", false}};
  for (const std::string_view name : accepted) {
    Json& value = map["properties"][std::string(name)] = Json::object();
    const auto* key = std::ranges::find(described, name, &Key::name);
    if (key == described.end()) continue;
    value = key->value;
    value["description"] = key->meaning;
  }
  for (const std::string_view name : required) map["required"].push_back(name);
  return map;
}

}  // namespace reprise::cli::schema

#pragma once

#include "sim/game/rules.hpp"
#include "tools/cli/json.hpp"

namespace reprise::cli {

// The first two describe each rule; the others hold the values alone.
enum class RuleFormat { table, markdown, yaml, json, luau };
constexpr auto names_of(RuleFormat) { return names("table", "markdown", "yaml", "json", "luau"); }

// `chosen` are some of those in `rules`.
void print_rules(const Rules& rules, std::span<const Rule> chosen, RuleFormat format);

// Describes each rule.
Json rules_json(std::span<const Rule> chosen);

}  // namespace reprise::cli

// JSON Schemas (draft 7) with which an editor completes and checks the YAML files.
#pragma once

#include "sim/core/names.hpp"
#include "tools/cli/json.hpp"

namespace reprise::cli {

enum class FileKind { scenario, rules, map, bot };
constexpr auto names_of(FileKind) { return names("scenario", "rules", "map", "bot"); }

std::string schema_text(FileKind kind);

namespace schema {

Json rule_tree();
Json ability_name();
Json map_file();
Json map_in_scenario();
Json bot_file();

}  // namespace schema
}  // namespace reprise::cli

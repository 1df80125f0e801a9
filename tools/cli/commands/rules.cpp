#include <algorithm>

#include "sim/scenario/luau/game_script.hpp"
#include "sim/text/words.hpp"
#include "tools/cli/json.hpp"
#include "tools/cli/rule_formats.hpp"
#include "tools/cli/run_options.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

void patch_script(const Arguments& arguments, const Overrides& overrides) {
  if (arguments.has("format") || !arguments.operands.empty()) {
    throw InputError("reprise rules: --patch lists nothing, so it takes no --format and no TEXT");
  }
  const Path file = *arguments.path("patch");
  const auto patch =
      luau::GameScript(file, arguments.path("keys"), {}).patch(overrides.assignments);
  if (!patch.changes.empty()) write_file(file, patch.bytes);

  Json changes = Json::array();
  std::vector<std::vector<std::string>> rows;
  for (const auto& [key, before, after, line] : patch.changes) {
    changes.push_back({{"key", key}, {"line", line}, {"a", before}, {"b", after}});
    rows.push_back({fmt::format("{}:{}", path_text(file), line), printable(key),
                    fmt::format("{} -> {}", printable(before), after)});
  }
  if (arguments.has("json")) return print_json({{"changes", changes}});
  print_table(rows);
  print("{} changed\n", counted(rows.size(), "value"));
}

Status list_the_rules(const Arguments& arguments) {
  if (arguments.has("patch")) {
    patch_script(arguments, overrides_of(arguments));
    return Status::fine;
  }
  const std::optional<Path> keys = arguments.path("keys");
  if (keys && std::ranges::none_of(arguments.all("use"), luau::is_script, path_of))
    throw InputError("reprise rules: --keys goes with --patch, or with --use of a Luau script");
  const Overrides overrides = overrides_of(arguments, keys);

  Rules rules;
  assign_rules(rules, overrides.assignments);
  const RuleList all = list_rules(rules);
  const std::string wanted = arguments.operands.empty() ? "" : folded_name(arguments.operands[0]);
  std::vector<Rule> chosen;
  std::ranges::copy_if(all, std::back_inserter(chosen), [&](const Rule& rule) {
    return folded_name(rule.key).contains(wanted) || name_of(rule.info.source) == wanted;
  });
  if (chosen.empty()) {
    throw InputError(
        fmt::format("reprise rules: no rule's key holds {}", in_quotes(arguments.operands[0])));
  }

  if (const std::optional<std::size_t> format =
          arguments.choice("format", enum_names<RuleFormat>)) {
    print_rules(rules, chosen, static_cast<RuleFormat>(*format));
  } else if (arguments.has("json")) {
    print_json(rules_json(chosen));
  } else {
    print_rules(rules, chosen, RuleFormat::table);
  }
  return Status::fine;
}

}  // namespace

Command rules_command() {
  return {
      .name = "rules",
      .summary = "List the game's numbers, or write them back into the game",
      .operands = "[TEXT]",
      .about =
          "Lists every rule with its value, unit, range and source; or those whose key holds "
          "TEXT, or whose source it is. The formats yaml, json and luau give the values alone, "
          "for --use or the game to load.",
      .options = with_run_options(
          {{"format", "FORMAT", "table, markdown, yaml, json or luau"},
           {"patch", "FILE", "Write the changes of --use and --set into the game's Luau table"},
           {"keys", "FILE", "Where the Luau table of --patch, or else of --use, holds each rule"},
           json_option}),
      .examples = {"reprise rules superjump", "reprise rules assumed",
                   "reprise rules --use nerf.yaml --format luau > Rules.luau",
                   "reprise rules --use nerf.yaml --patch Settings.luau"},
      .run = list_the_rules};
}

}  // namespace reprise::cli

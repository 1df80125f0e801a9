#include "tools/cli/schema/schema.hpp"

#include "sim/scenario/scenario.hpp"
#include "tools/cli/schema/values.hpp"

namespace reprise::cli {
namespace schema {
namespace {

Json seconds() { return number({0, limits::seconds}, "s"); }

Json degrees() { return number({-36'000, 36'000}, "degrees"); }

Json aim() {
  const Json at_player = keys(aim_keys,
                              {
                                  {"player", text(), "Whom to follow"},
                                  {"lead", number({-60, 60}, "s"), "Aim this many seconds ahead"},
                                  {"offset", point(), "From that player's root"},
                              },
                              names("player"));
  return any_of({point(), text(), at_player, Json::object({{"type", "null"}})});
}

Json input() {
  return keys(input_keys,
              {
                  {"at", seconds(), "When, in seconds"},
                  {"press", one_or_list_of(choice(enum_names<Button>)), "A button, or several"},
                  {"hold", seconds(), "How long the press lasts. Default: one tick"},
                  {"move", point(), "A world direction to walk in"},
                  {"for", seconds(), "How long the move lasts. Default: until the next one"},
                  {"face", any_of({point(), degrees()}), "A direction or a yaw to turn to at once"},
                  {"aim", aim(), "A point, or a player who is followed from then on"},
                  {"arc", number(any_length, "studs"), "How high a Fireball's path rises"},
                  {"id", text(), "A name for --set and --vary, as in ana.inputs.ID.hold"},
              },
              names("at"));
}

Json player() {
  const Json on_part = keys(names("on"), {{"on", text(), "The part to stand on"}}, names("on"));
  Json entry =
      keys(player_keys,
           {
               {"name", text(), "Begins this player's metrics, as in ana.health"},
               {"ability", ability_name(), "A built-in ability, or one of yours. Default: dash"},
               {"position", any_of({point(), on_part}), "Of the root. Default: by the spawn rule"},
               {"facing", any_of({point(), degrees()}), "A level direction"},
               {"yaw", degrees(), "In degrees, in place of facing"},
               {"bot", any_of({text_such_as(built_in_bots), bot_file()}),
                "A built-in bot, a file, or a bot in place"},
               {"rules", defined("rules"), "For this player alone"},
               {"inputs", list_of(input()), "What the player does, and when"},
               {"count", whole_number({1, limits::players}), "That many copies, numbered"},
           });
  const PlayerSetup defaults;
  for (const Rule& value : list_rules(defaults)) entry["properties"][value.key] = value_of(value);
  return entry;
}

Json rules_files() {
  const Json script =
      keys(use_keys,
           {
               {"file", text(), "A rules file, or a Luau script"},
               {"keys", text(), "A file that says where the script holds each rule"},
           },
           names("file"));
  return one_or_list_of(any_of({text(), script}));
}

Json scenario_file() {
  Json round = keys(names("count"),
                    {{"count", whole_number({1, most_rounds}), "How many rounds. Default: 1"}});
  round["type"] = names("object", "null");
  Json file =
      keys(scenario_keys,
           {
               {"name", text(), "Shown in reports"},
               {"map", one_or_list_of(defined("map")),
                "A path from this file, or parts in place; with round, a list to pick from. "
                "Default: a flat Base"},
               {"duration", seconds(), "In seconds; it may be left out with round"},
               {"seed", Json{{"type", "integer"}, {"minimum", 0}},
                "For everything that is drawn at random"},
               {"use", rules_files(), "Rules files, applied in order"},
               {"rules", defined("rules"), "Applied after the rules files"},
               {"players", list_of(player()), "The roster"},
               {"round", round, "Play rounds. Without it, abilities work from tick 0"},
               {"expect", one_or_list_of(text()), "Such as: ana.superjump.range = 203.5 +- 1"},
               {"golden", flag(), "false: check judges the expectations only"},
           },
           names("players"));
  file["definitions"] = {{"rules", rule_tree()}, {"map", map_in_scenario()}};
  return file;
}

Json rules_file() {
  Json file = rule_tree();
  file["properties"].update(
      keys(names("use", "rules"),
           {
               {"use", rules_files(), "Rules files that apply before this one"},
               {"rules", Json::object({{"$ref", "#"}}), "The same rules, as a scenario has them"},
           })["properties"]);
  return file;
}

}  // namespace
}  // namespace schema

std::string schema_text(FileKind kind) {
  constexpr std::array files{schema::scenario_file, schema::rules_file, schema::map_file,
                             schema::bot_file};
  Json json{{"$schema", "http://json-schema.org/draft-07/schema#"},
            {"title", "Reprise " + std::string(name_of(kind))}};
  json.update(files[static_cast<std::size_t>(kind)]());
  return json.dump(2, ' ', true) + "\n";
}

}  // namespace reprise::cli

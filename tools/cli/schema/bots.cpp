#include "sim/bots/bots.hpp"

#include "tools/cli/schema/schema.hpp"
#include "tools/cli/schema/values.hpp"

namespace reprise::cli::schema {

Json bot_file() {
  const Json condition = Json::object({{"type", names("string", "boolean")}});
  const Json action =
      keys(bot_action_keys,
           {
               {"do", choice(enum_names<BotAction>), "The action"},
               {"if", condition, "Only while this holds, such as health < 30"},
               {"sprint", condition, "Sprint while this holds"},
               {"pickup", choice(enum_names<PickupKind>), "For take: only this kind"},
           },
           names("do"));
  const Json actions = list_of(any_of({choice(enum_names<BotAction>), action}));
  return keys(
      bot_keys,
      {
          {"name", text(), "Shown in reports"},
          {"extends", any_of({text_such_as(built_in_bots), Json::object({{"type", "object"}})}),
           "A built-in bot or a file to start from"},
          {"reaction_time", number(reaction_times, "s"), "In seconds"},
          {"aim_error", number(aim_errors, "degrees"), "In degrees"},
          {"target", choice(enum_names<BotTarget>), "Which enemy it goes for"},
          {"actions", actions, "What it does, the most urgent first"},
          {"first", actions, "Actions that go before the inherited ones"},
      });
}

}  // namespace reprise::cli::schema

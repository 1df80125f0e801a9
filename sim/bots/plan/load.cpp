#include <algorithm>

#include <fmt/format.h>

#include "embedded/bot_expert.hpp"
#include "embedded/bot_fighter.hpp"
#include "embedded/bot_novice.hpp"
#include "sim/bots/plan/plan.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

constexpr std::size_t most_actions = 200;
constexpr std::size_t most_bot_files = 32;

class BotReader {
 public:
  explicit BotReader(std::span<const AbilityClass> abilities) : abilities_(abilities) {}

  LoadedBot read(const Node& bot, const Path& named_in) {
    if (bot.is_map()) return from_map(bot, named_in, "");
    if (!bot.is_scalar()) {
      fail(bot.place, fmt::format("{} takes fighter, novice, expert, a YAML file, or a map with "
                                  "`actions`",
                                  in_quotes(bot.key)));
    }
    if (const auto index = find_name(bot.text, built_in_bots)) return built_in(*index);
    const Path file = path_beside(named_in, bot.text);
    std::error_code ignored;
    if (bot.text.find_first_of("./\\") == std::string::npos &&
        !std::filesystem::is_regular_file(file, ignored)) {
      fail(bot.place, fmt::format("unknown bot {}; {} (a bot of your own is a .yaml file)",
                                  in_quotes(bot.text), suggest(bot.text, built_in_bots)));
    }
    return from_file(file, bot.place);
  }

 private:
  // These stand alone and name no ability, so each is read once.
  static const LoadedBot& built_in(std::size_t index) {
    static const std::vector<LoadedBot> all = [] {
      const std::array texts = {embedded::bot_fighter(), embedded::bot_novice(),
                                embedded::bot_expert()};
      std::vector<LoadedBot> loaded;
      loaded.reserve(texts.size());
      for (const std::string_view text : texts) {
        loaded.push_back(BotReader({}).read(parse_yaml(text, Place::in("a built-in bot")), {}));
      }
      return loaded;
    }();
    return all[index];
  }

  LoadedBot from_file(const Path& file, const Place& named_at) {
    if (std::ranges::count(open_files_, file.lexically_normal()) > 0) {
      fail(named_at, path_text(file) + " extends itself; end the chain at a bot with `actions`");
    }
    if (open_files_.size() == most_bot_files) {
      fail(named_at, fmt::format("a chain of `extends` can have {} files at most; shorten it",
                                 most_bot_files));
    }
    open_files_.push_back(file.lexically_normal());
    LoadedBot bot = from_map(load_yaml(file, named_at), file, path_text(file.stem()));
    bot.files.push_back(file);
    return bot;
  }

  LoadedBot from_map(const Node& node, const Path& file, const std::string& default_name) {
    node.allow_keys(bot_keys, "a bot");
    const Node* parent = node.find("extends");
    LoadedBot bot = parent ? read(*parent, file) : LoadedBot{.name = "custom"};
    BotPlan plan = bot.plan ? *bot.plan : BotPlan{};
    if (!default_name.empty()) bot.name = default_name;
    if (const Node* name = node.find("name")) bot.name = name->as_text();
    if (trim(bot.name).empty()) fail(node.place, "this bot's name is empty; give it a `name`");
    if (const Node* time = node.find("reaction_time")) {
      plan.reaction_time = time->as_number(reaction_times, "s");
    }
    if (const Node* error = node.find("aim_error")) {
      plan.aim_error = error->as_number(aim_errors, "degrees");
    }
    if (const Node* target = node.find("target")) plan.target = target->as_choice<BotTarget>();
    if (const Node* actions = node.find("actions")) plan.actions = entries(*actions);
    if (const Node* first = node.find("first")) {
      const std::vector<BotPlan::Entry> added = entries(*first);
      plan.actions.insert(plan.actions.begin(), added.begin(), added.end());
    }
    if (plan.actions.empty()) {
      fail(node.place, "this bot has nothing to do; give it `actions`, or `extends: fighter`");
    }
    bot.plan = std::make_shared<const BotPlan>(std::move(plan));
    return bot;
  }

  std::vector<BotPlan::Entry> entries(const Node& list) const {
    if (list.as_list().size() > most_actions) {
      fail(list.place, fmt::format("a list can have {} actions at most; shorten it", most_actions));
    }
    std::vector<BotPlan::Entry> all;
    for (const Node& item : list.as_list()) all.push_back(entry(item));
    return all;
  }

  BotPlan::Entry entry(const Node& item) const {
    if (item.is_scalar()) return {.action = item.as_choice<BotAction>()};
    item.allow_keys(bot_action_keys, "a bot's action");
    BotPlan::Entry result = {.action = item.require("do").as_choice<BotAction>()};
    if (const Node* test = item.find("if"))
      result.condition = bots::read_condition(*test, abilities_);
    if (const Node* test = item.find("sprint"))
      result.sprint = bots::read_condition(*test, abilities_);
    if (const Node* pickup = item.find("pickup")) result.pickup = pickup->as_choice<PickupKind>();
    return result;
  }

  std::span<const AbilityClass> abilities_;
  std::vector<Path> open_files_;
};

}  // namespace

LoadedBot load_bot(const Node& bot, const Path& named_in, const Rules& rules) {
  return BotReader(rules.abilities).read(bot, named_in);
}

}  // namespace reprise

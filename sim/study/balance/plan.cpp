#include "sim/study/balance/plan.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "sim/study/balance/bout.hpp"
#include "sim/study/limits.hpp"
#include "sim/study/statistics.hpp"
#include "sim/text/words.hpp"

namespace reprise::study {
namespace {

constexpr std::uint64_t default_balance_seeds = 120;

std::uint64_t duels_among(std::size_t abilities) { return abilities * (abilities - 1) / 2; }

// Two have their duel, and nothing more to settle.
std::uint64_t bouts_among(std::size_t abilities) {
  return duels_among(abilities) + (abilities > 2 ? 1 : 0);
}

std::vector<Contender> read_contenders(const BalanceRequest& request, const Rules& rules) {
  std::vector<std::pair<double, std::string>> priced;
  const auto add = [&](std::string_view name, const Place& place) {
    const AbilityClass& ability = find_ability(rules, name, place);
    priced.emplace_back(ability.terms.price, ability.name);
  };
  for (const Typed& ability : request.abilities) add(ability.text, ability.place);
  if (request.abilities.empty()) {
    for (const std::string& name : open_abilities(rules)) add(name, {});
  }
  std::ranges::sort(priced);
  priced.erase(std::unique(priced.begin(), priced.end()), priced.end());
  if (priced.size() < 2 || priced.size() > limits::balanced_abilities) {
    fail(request.abilities.empty() ? place_of(request.file.path()) : request.abilities[0].place,
         fmt::format("this is {} to compare; name from 2 to {} with --abilities A,B", priced.size(),
                     limits::balanced_abilities));
  }

  std::vector<Contender> contenders;
  for (const auto& [price, name] : priced) {
    const Rarity rarity = find_class(rules.abilities, name)->terms.rarity;
    contenders.push_back({name, price, std::string(name_of(rarity))});
  }
  return contenders;
}

std::vector<LoadedBot> read_skills(const BalanceRequest& request, const Scenario& arena) {
  std::vector<LoadedBot> bots;
  const auto add = [&](std::string_view name, const Place& place) {
    LoadedBot bot = load_bot(text_node("bot", name, place), {}, arena.setup.rules);
    if (std::ranges::count(bots, bot.name, &LoadedBot::name) == 0) bots.push_back(std::move(bot));
  };
  for (const Typed& skill : request.skills) add(skill.text, skill.place);
  if (!bots.empty()) return bots;

  if (LoadedBot own = own_bot(arena); own.plan) bots.push_back(std::move(own));
  if (!bots.empty() && !find_name(bots[0].name, built_in_bots)) return bots;
  for (const std::string_view name : built_in_bots) add(name, {});
  return bots;
}

std::string map_names(const Setup& setup) {
  std::string text;
  for (const auto& world : setup.maps) text += (text.empty() ? "" : ", ") + world->map().name;
  return text;
}

struct Version {
  Scenario arena;
  std::vector<LoadedBot> bots;
};

}  // namespace

std::uint64_t BalancePlan::bouts_per_seed() const {
  return skills.size() * versions() * bouts_among(abilities.size());
}

BalancePlan::Bout BalancePlan::bout(std::uint64_t index) const {
  const std::size_t count = abilities.size();
  const std::uint64_t group = index % bouts_per_seed() / bouts_among(count);
  std::uint64_t duel = index % bouts_among(count);
  Bout found{index / bouts_per_seed(), group / versions(), group % versions(), {}, false};
  if (duel == duels_among(count)) {
    found.abilities.resize(count);
    std::iota(found.abilities.begin(), found.abilities.end(), 0);
    found.is_free_for_all = true;
    return found;
  }
  std::size_t first = 0;
  for (; duel >= count - 1 - first; ++first) duel -= count - 1 - first;
  found.abilities = {first, static_cast<std::size_t>(first + 1 + duel)};
  return found;
}

std::uint64_t seeds_for_precision(double precision) {
  const double root = normal_95 / (2 * precision);
  return static_cast<std::uint64_t>(std::ceil(root * root));
}

Balance prepare_balance(const BalanceRequest& request) {
  const auto versions = std::make_shared<std::vector<Version>>();
  std::vector<Path> files;
  for (const Overrides* overrides :
       {&request.overrides, request.patched ? &*request.patched : nullptr}) {
    if (!overrides) continue;
    Version& version = versions->emplace_back(Version{request.file.resolve(*overrides)});
    version.bots = read_skills(request, version.arena);
    files.insert(files.end(), version.arena.files.begin(), version.arena.files.end());
    files.insert(files.end(), overrides->files.begin(), overrides->files.end());
    for (const LoadedBot& bot : version.bots) {
      files.insert(files.end(), bot.files.begin(), bot.files.end());
    }
  }

  const Scenario& arena = versions->front().arena;
  BalancePlan plan{.name = map_names(arena.setup),
                   .abilities = read_contenders(request, arena.setup.rules),
                   .patch = request.patch_name,
                   .first_seed = arena.setup.seed,
                   .precision = request.precision.value_or(0)};
  for (const LoadedBot& bot : versions->front().bots) plan.skills.push_back(bot.name);
  plan.seeds = request.seeds.value_or(request.precision ? seeds_for_precision(*request.precision) +
                                                              plan.abilities.size() * 2
                                                        : default_balance_seeds);
  if (plan.runs() > limits::study_runs) {
    fail(place_of(request.file.path()),
         fmt::format("this takes {} rounds, and the limit is {}; ask for fewer seeds or less "
                     "precision",
                     plan.runs(), limits::study_runs));
  }

  const auto play = [plan, versions](std::uint64_t index, int /*worker*/) {
    const BalancePlan::Bout bout = plan.bout(index);
    const Version& version = (*versions)[bout.version];
    std::vector<std::string> abilities;
    abilities.reserve(bout.abilities.size());
    for (const std::size_t i : bout.abilities) abilities.push_back(plan.abilities[i].name);
    return play_bout(line_up(version.arena, abilities, version.bots.at(bout.skill),
                             plan.first_seed + bout.seed));
  };
  return {plan, play, files};
}

}  // namespace reprise::study

#include "sim/scenario/metrics.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/scenario/gauges.hpp"
#include "sim/scenario/keys.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

// The 2 in "superjump[2].tau".
std::optional<std::int32_t> use_in(std::string_view name, const Place& place) {
  const std::size_t open = name.find('[');
  const std::size_t close = name.find(']', open);
  if (close == std::string_view::npos) return std::nullopt;
  return read_whole_number(name.substr(open + 1, close - open - 1), place, "a use's index",
                           {0, 1e9});
}

Gauge find_player_gauge(const Setup& setup, PlayerId id, std::string_view name,
                        const Place& place) {
  const PlayerSetup& player = setup.players[id];
  const AbilityClass ability = kit_of(setup.rules, player).ability;
  std::vector<Gauge> gauges = ability_gauges(setup, id, ability, use_in(name, place));
  std::ranges::move(player_gauges(setup, id, ability), std::back_inserter(gauges));
  if (const std::optional<std::size_t> found = find_name(name, names_in(gauges))) {
    gauges[*found].name.insert(0, player.name + ".");
    return std::move(gauges[*found]);
  }

  std::string cure = suggest(name, names_in(gauges));
  for (const AbilityClass& other : setup.rules.abilities) {
    if (!ability.is_a(other.name) &&
        same_name(other.name, name.substr(0, name.find_first_of(".[")))) {
      cure =
          fmt::format("that player carries {}; give them `ability: {}`", ability.name, other.name);
    }
  }
  fail(place,
       fmt::format("unknown metric {} of {}; {}", in_quotes(name), in_quotes(player.name), cure));
}

}  // namespace

std::string or_none(std::string_view text) { return text.empty() ? "none" : printable(text); }

PlayerId find_player(const Setup& setup, std::string_view name, const Place& place) {
  const std::vector<std::string_view> known = names_in(setup.players);
  const std::optional<std::size_t> found = find_name(name, known);
  if (!found)
    fail(place, fmt::format("unknown player {}; {}", in_quotes(name), suggest(name, known)));
  return static_cast<PlayerId>(*found);
}

std::optional<std::pair<PlayerId, std::string_view>> split_player(const Setup& setup,
                                                                  std::string_view key) {
  std::optional<std::pair<PlayerId, std::string_view>> longest;
  for (PlayerId id = 0; id < std::ssize(setup.players); ++id) {
    const std::optional<std::string_view> rest = key_after(setup.players[id].name, key);
    if (rest && (!longest || rest->size() < longest->second.size())) longest = {id, *rest};
  }
  return longest;
}

Gauge find_gauge(const Setup& setup, std::string_view name, const Place& place) {
  if (const auto player = split_player(setup, name)) {
    return find_player_gauge(setup, player->first, player->second, place);
  }
  std::vector<Gauge> gauges = game_gauges(setup);
  if (const std::optional<std::size_t> found = find_name(name, names_in(gauges))) {
    return std::move(gauges[*found]);
  }

  const auto [head, rest] = split_key(name);
  std::string cure =
      "a metric begins with a player's name: " + suggest(head, names_in(setup.players));
  if (same_name(head, "round") && setup.rounds == 0) {
    cure = "this is a sandbox; add `round: {count: 1}`";
  } else if (same_name(head, "round") || same_name(head, "events")) {
    cure = suggest(name, names_in(gauges));
  } else if (same_name(rest, "win_rate")) {
    cure = "a win rate takes many runs; see `reprise balance`";
  }
  fail(place, fmt::format("unknown metric {}; {}", in_quotes(name), cure));
}

std::vector<NamedValue> all_metrics(const Tally& tally) {
  const Setup& setup = tally.simulation().setup();
  std::vector<NamedValue> metrics;
  const auto add = [&](const std::string& prefix, const std::vector<Gauge>& gauges) {
    for (const Gauge& gauge : gauges) {
      if (std::optional<Value> value = gauge.read(tally)) {
        metrics.push_back({prefix + gauge.name, std::move(*value)});
      }
    }
  };
  for (PlayerId id = 0; id < std::ssize(setup.players); ++id) {
    const std::string prefix = setup.players[id].name + ".";
    const AbilityClass& ability = tally.simulation().kit(id).ability;
    add(prefix, ability_gauges(setup, id, ability, std::nullopt));
    add(prefix, player_gauges(setup, id, ability));
    for (std::int32_t use = 0; tally.uses(id) > 1 && use < tally.uses(id); ++use) {
      add(prefix, ability_gauges(setup, id, ability, use));
    }
  }
  add("", game_gauges(setup));
  return metrics;
}

}  // namespace reprise

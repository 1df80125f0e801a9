#include "sim/diff/effects.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "sim/text/numbers.hpp"

namespace reprise {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 16> event_verbs = {{
    {"spawn", "spawns"},
    {"use", "uses the ability"},
    {"refused", "gets refused"},
    {"charge", "charges"},
    {"launch", "launches"},
    {"land", "lands"},
    {"dash", "dashes"},
    {"throw", "throws"},
    {"beam_on", "turns the beam on"},
    {"beam_off", "turns the beam off"},
    {"explode", "bursts a ball"},
    {"swing", "swings"},
    {"damage", "takes damage"},
    {"heal", "heals"},
    {"pickup", "takes a pick-up"},
    {"death", "dies"},
}};

std::string verb_for(const std::string& type) {
  for (const auto& [known, verb] : event_verbs) {
    if (known == type) return std::string(verb);
  }
  return "has the event " + type;
}

std::string new_event_note(std::string_view entity, const Event& event, Clock clock) {
  std::string note = fmt::format("{} now {} at {} s", entity, verb_for(event.type),
                                 short_text(clock.seconds(event.tick)));
  for (const std::string_view detail : {"cause", "reason"}) {
    if (const Value* why = event.find(detail)) note += " (" + short_text(*why) + ")";
  }
  return note;
}

std::string event_key(std::string_view entity, std::string_view type) {
  return entity == "game" ? fmt::format("events.{}", type)
                          : fmt::format("{}.events.{}", entity, type);
}

// Any change of a number weighs 1 at most, so these come before all of them.
constexpr double winner_weight = 4;

double weight_of_appearing(std::string_view type) {
  if (type == "death") return 3;
  return type == "swing" || type == "pickup" || type == "heal" ? 1 : 2;
}

double magnitude(const Value& value) {
  if (const auto* vector = std::get_if<Vec3>(&value)) return vector->norm();
  const auto* number = std::get_if<double>(&value);
  return number != nullptr ? std::abs(*number) : 0;
}

}  // namespace

bool is_pose(const std::string& key) {
  constexpr auto parts =
      names(".position.", ".velocity.", ".speed.", ".yaw.", ".grounded.", ".standing_on.",
            ".stamina.", ".playing.", ".busy.", ".pinned.", ".more_speed.", ".ability.");
  const std::string dotted = key + ".";
  return std::ranges::any_of(parts,
                             [&dotted](std::string_view part) { return dotted.contains(part); });
}

double distance_between(const Value& a, const Value& b) {
  if (a == b) return 0;
  if (a.index() == b.index()) {
    if (const auto* number = std::get_if<double>(&a))
      return std::abs(*number - std::get<double>(b));
    if (const auto* vector = std::get_if<Vec3>(&a)) return (*vector - std::get<Vec3>(b)).norm();
  }
  return std::numeric_limits<double>::infinity();
}

Effect weighed(Change change) {
  double weight = 1;
  if (change.a && change.b) {
    const double scale = std::max({magnitude(*change.a), magnitude(*change.b), 1.0});
    weight = std::min(1.0, distance_between(*change.a, *change.b) / scale);
  }
  if (change.key == "round.winner") weight = winner_weight;
  if (is_pose(change.key)) weight /= 4;
  return {std::move(change), weight};
}

EventLedger::EventLedger(const Heading& a, const Heading& b, const EventComparer& comparer)
    : headings_{&a, &b}, comparer_(comparer) {}

void EventLedger::add(int side, std::span<const Event> events) {
  for (const Event& event : events) {
    if (!comparer_.is_shared(event)) continue;
    Account& account = accounts_[{entity_of(event, *headings_[side]), event.type}];
    if (account.counts[side] == 0) account.firsts[side] = event;
    if (!account.change) line_up(account, side, event);
    ++account.counts[side];
  }
}

void EventLedger::line_up(Account& account, int side, const Event& event) const {
  constexpr std::size_t longest_lead = 256;
  const int number = account.counts[side];
  if (number < account.counts[1 - side]) {
    const Event& other = account.unmatched.front();
    account.change = side == 0 ? change_between(event, other) : change_between(other, event);
    if (account.change && number > 0) account.change->key.insert(0, fmt::format("[{}]", number));
    account.unmatched.pop_front();
  } else if (account.unmatched.size() < longest_lead) {
    account.unmatched.push_back(event);
  } else {
    account.change = {"", {}, {}, "at other times"};
  }
  if (account.change) account.unmatched.clear();
}

std::optional<Change> EventLedger::change_between(const Event& a, const Event& b) const {
  const double time_a = headings_[0]->clock().seconds(a.tick);
  const double time_b = headings_[1]->clock().seconds(b.tick);
  if (time_a != time_b) return Change{".time", time_a, time_b};
  for (const NamedValue& detail : a.details) {
    const Value* other = b.find(detail.name);
    if (other != nullptr && *other != detail.value)
      return Change{"." + detail.name, detail.value, *other};
  }
  return {};
}

std::vector<Effect> EventLedger::count_effects() const {
  std::vector<Effect> effects;
  for (const auto& [key, account] : accounts_) {
    const auto [in_a, in_b] = account.counts;
    if (in_a == in_b) continue;
    Effect effect = weighed({event_key(key.first, key.second), 1.0 * in_a, 1.0 * in_b});
    if (in_a == 0)
      effect.note = new_event_note(key.first, account.firsts[1], headings_[1]->clock());
    if (in_b == 0) effect.note = fmt::format("{} no longer {}", key.first, verb_for(key.second));
    if (!effect.note.empty()) effect.weight = weight_of_appearing(key.second);
    effects.push_back(std::move(effect));
  }
  return effects;
}

std::vector<Effect> EventLedger::detail_effects() const {
  std::vector<Effect> effects;
  for (const auto& [key, account] : accounts_) {
    if (!account.change || account.counts[0] != account.counts[1]) continue;
    effects.push_back(weighed(*account.change));
    effects.back().key.insert(0, event_key(key.first, key.second));
  }
  return effects;
}

}  // namespace reprise

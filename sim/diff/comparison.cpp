#include "sim/diff/comparison.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "sim/diff/causes.hpp"
#include "sim/diff/distances.hpp"
#include "sim/diff/effects.hpp"

namespace reprise {
namespace {

class RunComparer {
 public:
  RunComparer(Frames& a, Frames& b, std::optional<double> tolerance)
      : runs_{&a, &b},
        tolerance_(tolerance),
        states_(a.heading(), b.heading()),
        events_(a.heading(), b.heading()),
        ledger_(a.heading(), b.heading(), events_),
        inputs_(a, b),
        result_{.causes = causes_in(a.heading(), b.heading()), .clock = a.heading().clock()} {
    if (tolerance) distances_.emplace(a.heading().state, states_.match(), *tolerance);
  }

  Comparison run() {
    take_in_causes();
    remark_on_bases();
    compare_fields(0, states_.match().only_a);
    compare_fields(1, states_.match().only_b);
    compare_ticks();
    result_.ticks_a = runs_[0]->ending().ticks;
    result_.ticks_b = runs_[1]->ending().ticks;
    if (distances_) result_.farthest = distances_->farthest();
    result_.causes.insert(result_.causes.end(), inputs_.causes.begin(), inputs_.causes.end());
    compare_outcomes();
    result_.equal = !result_.first;
    if (!result_.equal && result_.causes.empty()) {
      const char* note = "rules, maps, roster, inputs and seed are the same, so the code changed";
      result_.causes.push_back({{"code", {}, {}, note}, CauseKind::code});
    }
    return std::move(result_);
  }

 private:
  void found(std::optional<Difference> difference) {
    if (!result_.first) result_.first = std::move(difference);
  }

  void found_only_in(int side, Tick tick, std::string_view entity, std::string field) {
    found(Difference{tick, std::string(entity), std::move(field), side == 0, side == 1});
  }

  void take_in_causes() {
    for (const Cause& cause : result_.causes) {
      if (cause.kind == CauseKind::map) continue;
      if (cause.key == "players." + cause.player)
        found_only_in(cause.a ? 0 : 1, 0, cause.player, "exists");
      if (cause.key == cause.player + ".ability") changed_abilities_.push_back(cause.key + ".");
      kinds_changed_ = kinds_changed_ || cause.key.ends_with(".extends");
      duration_changed_ = duration_changed_ || cause.key == "duration";
    }
  }

  // A base that was not named follows from the parts, so it can move spawns far from any change.
  void remark_on_bases() {
    const auto& maps_a = runs_[0]->heading().maps;
    const auto& maps_b = runs_[1]->heading().maps;
    for (std::size_t i = 0; i < std::min(maps_a.size(), maps_b.size()); ++i) {
      const std::optional<Base>& a = maps_a[i]->base;
      const std::optional<Base>& b = maps_b[i]->base;
      if (!a || !b || a->part != PartId::none || b->part != PartId::none) continue;
      if (a->centre == b->centre && a->size == b->size) continue;
      result_.remarks.push_back(
          fmt::format("the walkable area of {} changed, and spawns go by it; name a `base` to keep "
                      "them in place",
                      maps_b[i]->name.empty() ? "the map" : maps_b[i]->name));
    }
  }

  // What a program recorded and today's lacks is a failure. What came later is only a remark.
  void note_unshared(int side, Tick tick, std::string_view entity, const std::string& field) {
    const bool lost = runs_[side]->is_recorded() && !runs_[1 - side]->is_recorded();
    if (lost) found_only_in(side, tick, entity, field);
    if (!remarked_.insert(field).second) return;
    result_.remarks.push_back(
        lost ? fmt::format("{} was recorded, but this version of Reprise lacks it", field)
             : fmt::format("{} is not compared: only the {} run has it", field,
                           side == 0 ? "first" : "second"));
  }

  // Another kind of ability has other fields, and that is a cause, not an effect.
  bool comes_with_the_ability(const std::string& key) const {
    const std::string dotted = key + ".";
    const auto is_under = [&dotted](const std::string& start) { return dotted.starts_with(start); };
    return std::ranges::any_of(changed_abilities_, is_under) ||
           (kinds_changed_ && dotted.contains(".ability."));
  }

  void compare_fields(int side, const std::vector<std::size_t>& unshared) {
    for (const std::size_t index : unshared) {
      const Column& column = runs_[side]->heading().state[index];
      if (comes_with_the_ability(column.entity + "." + column.field)) continue;
      note_unshared(side, 0, column.entity, column.field);
    }
  }

  // At two tick rates, the states are compared at the times that both runs have.
  void compare_ticks() {
    Frames& a = *runs_[0];
    Frames& b = *runs_[1];
    const std::int64_t rate_a = a.heading().tick_rate;
    const std::int64_t rate_b = b.heading().tick_rate;
    std::array more{a.next(), b.next()};
    while (more[0] || more[1]) {
      const std::array times{a.tick() * rate_b, b.tick() * rate_a};
      if (more[0] && more[1] && times[0] == times[1]) compare_tick(a, b, rate_a == rate_b);
      if (more[0] != more[1] && (!tolerance_ || duration_changed_) && !result_.first) {
        found_only_in(more[0] ? 0 : 1, a.tick() + (more[0] ? 0 : 1), "game", "running");
      }
      const std::array due{more[0] && (!more[1] || times[0] <= times[1]),
                           more[1] && (!more[0] || times[1] <= times[0])};
      for (const int side : {0, 1}) {
        if (!due[side]) continue;
        collect_events(side);
        more[side] = runs_[side]->next();
      }
    }
  }

  void compare_tick(Frames& a, Frames& b, bool same_steps) {
    if (a.tick() > 0 && same_steps) inputs_.look();
    if (distances_) {
      found(distances_->look(a.tick(), a.state(), b.state()));
    } else if (!result_.first) {
      found(states_.first_difference(a.tick(), a.state(), b.state()));
      if (same_steps) found(events_.first_difference(a.tick(), a.events(), b.events()));
    }
  }

  void collect_events(int side) {
    const Frames& run = *runs_[side];
    ledger_.add(side, run.events());
    for (const Event& event : run.events()) {
      if (events_.is_shared(event)) continue;
      note_unshared(side, run.tick(), entity_of(event, run.heading()), "events." + event.type);
    }
  }

  void compare_outcomes() {
    std::vector<Effect>& effects = result_.effects;
    effects = ledger_.count_effects();
    const bool play_differs = result_.first || !effects.empty();
    for (Change& change : changed_values(runs_[0]->ending().metrics, runs_[1]->ending().metrics)) {
      // The ledger has counted events already.
      if (change.key.starts_with("events.") || change.key.contains(".events.")) continue;
      if (comes_with_the_ability(change.key)) continue;
      if (change.a && change.b) {
        if (tolerance_ && distance_between(*change.a, *change.b) <= *tolerance_) continue;
      } else if (!play_differs) {
        // The same play gives the same measures, so only one of the programs knew this one.
        note_unshared(change.a ? 0 : 1, result_.ticks_a, "metrics", change.key);
        continue;
      }
      effects.push_back(weighed(std::move(change)));
    }
    if (!effects.empty()) {
      const Effect& effect = effects.front();
      found(Difference{result_.ticks_a, "metrics", effect.key, effect.a.value_or(false),
                       effect.b.value_or(false)});
    }
    if (!tolerance_) {
      for (Effect& effect : ledger_.detail_effects()) effects.push_back(std::move(effect));
    }
    if (result_.first)
      effects.insert(effects.end(), inputs_.effects.begin(), inputs_.effects.end());
    std::ranges::stable_sort(effects, std::greater(), &Effect::weight);
  }

  std::array<Frames*, 2> runs_;
  std::optional<double> tolerance_;
  StateComparer states_;
  std::optional<DistanceComparer> distances_;
  EventComparer events_;
  EventLedger ledger_;
  InputWatch inputs_;
  std::vector<std::string> changed_abilities_;  // Such as "ana.ability.".
  bool kinds_changed_ = false;
  bool duration_changed_ = false;
  std::set<std::string> remarked_;
  Comparison result_;
};

}  // namespace

Comparison compare(Frames& a, Frames& b, std::optional<double> tolerance) {
  return RunComparer(a, b, tolerance).run();
}

}  // namespace reprise

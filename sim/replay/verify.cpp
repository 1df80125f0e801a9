#include "sim/replay/verify.hpp"

#include <map>

#include "sim/core/error.hpp"
#include "sim/replay/recorded_inputs.hpp"
#include "sim/replay/snapshot.hpp"

namespace reprise {
namespace {

class Verifier {
 public:
  Verifier(ReplayReader& replay, const VerifyOptions& options)
      : replay_(replay),
        options_(options),
        setup_(setup_of(replay.heading())),
        simulation_(setup_),
        start_(simulation_.state()),
        entities_(entity_names(simulation_)),
        today_(heading_of(simulation_)),
        decoder_(replay, setup_),
        states_(replay.heading(), today_),
        events_(replay.heading(), today_),
        inputs_(setup_.players.size()),
        row_(today_.state.size()) {}

  Verification run() {
    look_for_unknown_fields();
    while (replay_.next()) {
      if (!result_.first && replay_.tick() > 0) step();
      if (!result_.first) compare_tick();
    }
    if (!result_.first) compare_ending();
    return result_;
  }

 private:
  void report(Finding finding, std::optional<Difference> difference) {
    if (!difference || result_.first) return;
    result_.finding = finding;
    result_.first = std::move(difference);
  }

  void report_unknown(std::string_view entity, const std::string& field) {
    report(Finding::unknown_field,
           Difference{result_.ticks, std::string(entity), field, true, false});
  }

  void look_for_unknown_fields() {
    const Heading& recorded = replay_.heading();
    std::vector<bool> known(recorded.state.size());
    for (const ColumnPair& pair : states_.match().pairs) known[pair.a] = true;
    for (std::size_t i = 0; i < known.size(); ++i) {
      if (!known[i]) report_unknown(recorded.state[i].entity, recorded.state[i].field);
    }
    for (const std::size_t i : decoder_.unknown_columns()) {
      report_unknown(recorded.inputs[i].entity, "inputs." + recorded.inputs[i].field);
    }
  }

  void step() {
    if (simulation_.finished()) {
      report(Finding::differs, Difference{replay_.tick(), "game", "running", true, false});
      return;
    }
    decoder_.read(inputs_);
    if (options_.sync_test) {
      report(Finding::rollback, step_with_rollback(simulation_, inputs_, start_, entities_));
    } else {
      simulation_.step(inputs_);
    }
    ++result_.ticks;
  }

  void compare_tick() {
    flatten(simulation_.state(), row_);
    result_.hash = hash_row(result_.hash, row_);
    const Tick tick = replay_.tick();
    report(Finding::differs, states_.first_difference(tick, replay_.state(), row_));
    report(Finding::differs,
           events_.first_difference(tick, replay_.events(), simulation_.log().events));
    for (const Event& event : replay_.events()) {
      if (events_.is_shared(event)) continue;
      report_unknown(entity_of(event, replay_.heading()), "events." + event.type);
    }
    if (options_.on_tick) options_.on_tick(simulation_);
  }

  void compare_ending() {
    const Ending& ending = replay_.ending();
    if (!simulation_.finished()) {
      report(Finding::differs, Difference{ending.ticks + 1, "game", "running", false, true});
    }
    if (states_.match().identical && ending.hash != result_.hash) {
      report(Finding::differs, Difference{ending.ticks, "game", "hash", hash_text(ending.hash),
                                          hash_text(result_.hash)});
    }
    if (!options_.metrics) return;
    std::map<std::string, Value> today;
    for (NamedValue& metric : options_.metrics())
      today.emplace(metric.name, std::move(metric.value));
    for (const NamedValue& metric : ending.metrics) {
      const auto found = today.find(metric.name);
      if (found == today.end()) {
        report_unknown("metrics", metric.name);
      } else if (found->second != metric.value) {
        report(Finding::differs,
               Difference{ending.ticks, "metrics", metric.name, metric.value, found->second});
      }
    }
  }

  ReplayReader& replay_;
  const VerifyOptions& options_;
  Setup setup_;
  Simulation simulation_;
  State start_;
  std::vector<std::string> entities_;
  Heading today_;
  InputDecoder decoder_;
  StateComparer states_;
  EventComparer events_;
  std::vector<Input> inputs_;
  std::vector<Cell> row_;
  Verification result_;
};

}  // namespace

Verification verify(ReplayReader& replay, const VerifyOptions& options) {
  std::optional<Verifier> verifier;
  try {
    verifier.emplace(replay, options);
  } catch (const InputError& error) {
    refuse_replay(replay.name(), error.what());
  }
  return verifier->run();
}

}  // namespace reprise

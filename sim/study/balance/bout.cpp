#include "sim/study/balance/bout.hpp"

#include <algorithm>
#include <map>

#include "sim/scenario/playback.hpp"
#include "sim/study/balance/plan.hpp"

namespace reprise::study {
namespace {

// What the state's statistics do not keep.
struct Record {
  double ability_damage = 0;
  Tick ticks_to_kill = 0;  // From the first hit on each victim.
  std::map<PlayerId, Tick> first_hits;
  std::map<std::string, int> refusals;
};

const std::string& detail_of(const Event& event, std::string_view name) {
  return std::get<std::string>(*event.find(name));
}

void record_event(const Event& event, const Setup& setup, std::span<Record> records) {
  if (event.type == "refused") ++records[event.player].refusals[detail_of(event, "reason")];
  if (event.type != "damage" && event.type != "death") return;

  const auto attacker =
      std::ranges::find(setup.players, detail_of(event, "by"), &PlayerSetup::name);
  if (attacker == setup.players.end()) return;
  Record& record = records[attacker - setup.players.begin()];
  const Tick first_hit = record.first_hits.try_emplace(event.player, event.tick).first->second;
  if (event.type == "death") {
    record.ticks_to_kill += event.tick - first_hit;
  } else if (detail_of(event, "cause") == attacker->ability) {
    record.ability_damage += std::get<double>(*event.find("amount"));
  }
}

}  // namespace

Row play_bout(const Lineup& lineup) {
  Playback playback(lineup.scenario);
  const Simulation& simulation = playback.simulation();
  Scorer scorer(simulation);
  std::vector<Record> records(lineup.players.size());
  for (scorer.observe(); !playback.finished(); scorer.observe()) {
    playback.step();
    for (const Event& event : simulation.log().events)
      record_event(event, simulation.setup(), records);
  }

  const Clock clock = simulation.setup().rules.clock();
  Row row{{clock.seconds(simulation.state().tick), static_cast<double>(scorer.draws())}};
  for (const PlayerId id : lineup.players) {
    const Statistics& statistics = simulation.state().players[id].statistics;
    row.numbers.insert(row.numbers.end(),
                       {scorer.score(id), statistics.damage_dealt, records[id].ability_damage,
                        static_cast<double>(statistics.uses), static_cast<double>(statistics.kills),
                        clock.seconds(records[id].ticks_to_kill)});
  }
  for (std::size_t place = 0; place < lineup.players.size(); ++place) {
    for (const auto& [reason, count] : records[lineup.players[place]].refusals) {
      row.numbers.insert(row.numbers.end(),
                         {static_cast<double>(place), static_cast<double>(count)});
      row.texts.push_back(reason);
    }
  }
  return row;
}

}  // namespace reprise::study

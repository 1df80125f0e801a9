#include <algorithm>

#include "sim/scenario/metrics.hpp"

namespace reprise {

Tally::Tally(const Simulation& simulation)
    : simulation_(simulation),
      measures_(simulation.setup().players.size()),
      counts_(simulation.setup().players.size()) {
  collect();
}

void Tally::collect() {
  for (const Event& event : simulation_.log().events) {
    ++total_counts_[event.type];
    if (event.player != nobody) ++counts_[event.player][event.type];
  }
  for (const Measure& measure : simulation_.log().measures) {
    std::vector<std::vector<Measure>>& uses = measures_[measure.player];
    if (measure.use >= std::ssize(uses)) uses.resize(measure.use + 1);
    std::vector<Measure>& kept = uses[measure.use];
    const auto earlier = std::ranges::find(kept, measure.metric, &Measure::metric);
    if (earlier == kept.end()) {
      kept.push_back(measure);
    } else if (measure.adds) {
      std::get<double>(earlier->value) += std::get<double>(measure.value);
    } else {
      earlier->value = measure.value;
    }
  }
}

std::int32_t Tally::uses(PlayerId player) const {
  return static_cast<std::int32_t>(measures_[player].size());
}

const Value* Tally::measured(PlayerId player, std::int32_t use, std::string_view metric) const {
  if (use < 0 || use >= uses(player)) return nullptr;
  const std::vector<Measure>& kept = measures_[player][use];
  const auto found = std::ranges::find(kept, metric, &Measure::metric);
  return found == kept.end() ? nullptr : &found->value;
}

int Tally::events(PlayerId player, std::string_view type) const {
  const auto& counts = player == nobody ? total_counts_ : counts_[player];
  const auto found = counts.find(type);
  return found == counts.end() ? 0 : found->second;
}

}  // namespace reprise

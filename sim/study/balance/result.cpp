#include "sim/study/balance/result.hpp"

#include <algorithm>

namespace reprise::study {
namespace {

// A win rate this near to the line is not worth a designer's time, however sure it is.
constexpr double notable_gap = 0.05;

double tallied(const Row& row, std::size_t place, Tallied what) {
  return row.numbers.at(bout_columns + place * tallied_columns + static_cast<std::size_t>(what));
}

void add_bout(Arena& arena, std::span<const std::size_t> abilities, const Row& row) {
  arena.length.add(row.numbers.at(0));
  arena.draws.add(row.numbers.at(1));
  for (std::size_t place = 0; place < abilities.size(); ++place) {
    Showing& showing = arena.abilities[abilities[place]];
    const double kills = tallied(row, place, Tallied::kills);
    showing.damage.add(tallied(row, place, Tallied::damage));
    showing.ability_damage.add(tallied(row, place, Tallied::ability_damage));
    showing.uses.add(tallied(row, place, Tallied::uses));
    showing.kills.add(kills);
    if (kills > 0)
      showing.seconds_to_kill.add(tallied(row, place, Tallied::seconds_to_kill) / kills);
  }
  std::size_t column = bout_columns + abilities.size() * tallied_columns;
  for (const std::string& reason : row.texts) {
    const auto place = static_cast<std::size_t>(row.numbers.at(column));
    arena.abilities[abilities[place]].refusals[reason] += row.numbers.at(column + 1);
    column += 2;
  }
}

}  // namespace

BalanceResult::BalanceResult(BalancePlan plan) : plan_(std::move(plan)) {
  const std::size_t count = plan_.abilities.size();
  const Arena empty{std::vector<Showing>(count)};
  standings_.assign(plan_.skills.size() * plan_.versions(),
                    {empty, empty, std::vector(count, std::vector<Moments>(count))});
  shifts_.assign(plan_.skills.size(), std::vector<Shift>(count));
}

void BalanceResult::add(const Row& row) {
  rows_.push_back(row);
  if (rows_.size() < plan_.bouts_per_seed()) return;
  add_seed();
  rows_.clear();
  ++seeds_;
  // Only when everybody has had each seat equally often.
  const bool is_even = seeds_ % 2 == 0 && seeds_ % plan_.abilities.size() == 0;
  precise_ = plan_.precision > 0 && is_even && widest() <= plan_.precision;
}

void BalanceResult::add_seed() {
  const std::size_t count = plan_.abilities.size();
  std::vector scores(standings_.size(), std::vector<Shift>(count));
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    const BalancePlan::Bout bout = plan_.bout(i);
    const std::size_t group = bout.skill * plan_.versions() + bout.version;
    Standings& table = standings_[group];
    add_bout(bout.is_free_for_all ? table.free_for_all : table.duels, bout.abilities, rows_[i]);
    for (std::size_t place = 0; place < bout.abilities.size(); ++place) {
      const std::size_t ability = bout.abilities[place];
      const double score = tallied(rows_[i], place, Tallied::score);
      if (bout.is_free_for_all) {
        scores[group][ability].free_for_all.add(score);
      } else {
        scores[group][ability].duels.add(score);
        table.matchups[ability][bout.abilities[1 - place]].add(score);
      }
    }
  }

  for (std::size_t group = 0; group < standings_.size(); ++group) {
    for (std::size_t ability = 0; ability < count; ++ability) {
      const Shift& now = scores[group][ability];
      standings_[group].duels.abilities[ability].score.add(now.duels.mean());
      standings_[group].free_for_all.abilities[ability].score.add(now.free_for_all.mean());
      if (group % plan_.versions() == 0) continue;
      const Shift& before = scores[group - 1][ability];
      Shift& moved = shifts_[group / 2][ability];
      moved.duels.add(now.duels.mean() - before.duels.mean());
      moved.free_for_all.add(now.free_for_all.mean() - before.free_for_all.mean());
    }
  }
}

double BalanceResult::widest() const {
  double width = 0;
  const auto look = [&](const Moments& score) {
    width = std::max(width, half_width(score.share()));
  };
  for (const Standings& table : standings_) {
    for (const Showing& showing : table.duels.abilities) look(showing.score);
    for (const Showing& showing : table.free_for_all.abilities) look(showing.score);
    for (const std::vector<Moments>& row : table.matchups) std::ranges::for_each(row, look);
  }
  return width;
}

std::vector<Worth> BalanceResult::worths(std::size_t skill, std::size_t version) const {
  const Standings& table = standings(skill, version);
  const std::vector<Contender>& abilities = plan_.abilities;
  const std::size_t count = abilities.size();

  // Prices grow many times over from tier to tier, so their order says more than their size.
  std::vector<double> ranks(count);
  double rise = 0;
  double run = 0;
  for (std::size_t i = 0; i < count; ++i) {
    for (const Contender& other : abilities) {
      if (other.price != abilities[i].price) ranks[i] += other.price < abilities[i].price ? 1 : -1;
    }
    rise += ranks[i] * table.duels.abilities[i].score.mean();
    run += ranks[i] * ranks[i];
  }
  // Nobody means the dearer ones to be weaker, and two points are always on a line.
  const double slope = run > 0 && count > 2 ? std::max(0.0, rise / run) : 0;

  std::vector<Worth> found(count);
  for (std::size_t i = 0; i < count; ++i) {
    const Estimate rate = table.duels.abilities[i].score.share();
    const double expected = found[i].expected = 0.5 + slope * ranks[i];
    if (excludes(rate, expected) && std::abs(rate.value - expected) > notable_gap) {
      found[i].out_of_line = rate.value > expected ? 1 : -1;
    }
    for (std::size_t other = 0; abilities[other].price < abilities[i].price; ++other) {
      if (table.matchups[i][other].share().high < 0.5) found[i].loses_to.push_back(other);
    }
  }
  return found;
}

}  // namespace reprise::study

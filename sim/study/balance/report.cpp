#include "sim/study/balance/report.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/study/wording.hpp"
#include "sim/text/words.hpp"

namespace reprise::study {
namespace {

std::string tenths_text(double number) {
  return std::isnan(number) ? "-" : fmt::format("{:.1f}", number);
}

std::string points_text(const Estimate& change) {
  if (std::isnan(change.low)) return "-";
  return fmt::format("{:+.1f} +- {:.1f}", 100 * change.value, 100 * half_width(change));
}

std::string refusals_text(const Showing& showing) {
  std::vector<std::string> reasons;
  reasons.reserve(showing.refusals.size());
  for (const auto& [reason, count] : showing.refusals) {
    reasons.push_back(
        fmt::format("{} {:.2g}", reason, count / static_cast<double>(showing.uses.count())));
  }
  return reasons.empty() ? "0" : fmt::format("{}", fmt::join(reasons, ", "));
}

// The tables that have a row for each ability, for the first skill and the latest rules.
class BalanceTables {
 public:
  explicit BalanceTables(const BalanceResult& result)
      : result_(result),
        plan_(result.plan()),
        version_(plan_.versions() - 1),
        standings_(result.standings(0, version_)),
        worths_(result.worths(0, version_)),
        who_(fmt::format("{} bots{}", plan_.skills[0], version_ > 0 ? ", with the patch" : "")) {}

  report::Table power() const {
    report::Table table = with_names("Power against price: duels, " + who_,
                                     {"rarity", "price", "win rate", "trend", "verdict"});
    table.caption =
        "Win rates have 95% intervals, and a draw is shared. The trend is the straight "
        "line through them, by order of price.";
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
      const Contender& ability = plan_.abilities[i];
      table.rows[i].insert(table.rows[i].end(), {ability.rarity, number_text(ability.price),
                                                 share_text(rate(standings_.duels, i)),
                                                 percent_text(worths_[i].expected), verdict(i)});
      table.tones.push_back(worths_[i].out_of_line != 0 ? report::Tone::warning
                                                        : report::Tone::plain);
    }
    return table;
  }

  report::Table play(std::string_view title, const Arena& arena) const {
    report::Table table = with_names(
        fmt::format("{}, {}", title, who_),
        {"win rate", "damage", "by ability", "kills", "time to kill (s)", "uses", "refused"});
    table.caption = fmt::format("Means per round. A round takes {} s, and {} are draws.",
                                tenths_text(arena.length.mean()), percent_text(arena.draws.mean()));
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
      const Showing& showing = arena.abilities[i];
      table.rows[i].insert(
          table.rows[i].end(),
          {share_text(showing.score.share()), tenths_text(showing.damage.mean()),
           tenths_text(showing.ability_damage.mean()), fmt::format("{:.2f}", showing.kills.mean()),
           tenths_text(showing.seconds_to_kill.mean()), tenths_text(showing.uses.mean()),
           refusals_text(showing)});
    }
    return table;
  }

  report::Table skills() const {
    report::Table table = with_names("Win rate in duels, by skill", plan_.skills);
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
      for (std::size_t skill = 0; skill < plan_.skills.size(); ++skill) {
        table.rows[i].push_back(share_text(rate(result_.standings(skill, version_).duels, i)));
      }
    }
    return table;
  }

  report::Table patch(std::size_t skill) const {
    report::Table table =
        with_names(fmt::format("What {} changes, {} bots", plan_.patch, plan_.skills[skill]),
                   {"duels before", "after", "change", "free-for-all before", "after", "change"});
    table.caption = "Changes are in points, on the same seeds, with 95% intervals.";
    const Standings& before = result_.standings(skill, 0);
    const Standings& after = result_.standings(skill, 1);
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
      const Shift& shift = result_.shift(skill, i);
      table.rows[i].insert(
          table.rows[i].end(),
          {percent_text(rate(before.duels, i).value), percent_text(rate(after.duels, i).value),
           points_text(shift.duels.estimate()), percent_text(rate(before.free_for_all, i).value),
           percent_text(rate(after.free_for_all, i).value),
           points_text(shift.free_for_all.estimate())});
      table.tones.push_back(excludes(shift.duels.estimate(), 0) ? report::Tone::warning
                                                                : report::Tone::plain);
    }
    return table;
  }

  report::Matchups matchups(std::size_t skill) const {
    report::Matchups chart{
        .title = fmt::format("How often the row beats the column, {} bots", plan_.skills[skill])};
    for (const Contender& ability : plan_.abilities) chart.names.push_back(ability.name);
    for (std::size_t version = 0; version <= version_; ++version) {
      for (const std::vector<Moments>& scores : result_.standings(skill, version).matchups) {
        std::vector<Estimate>& row = (version == 0 ? chart.before : chart.after).emplace_back();
        for (const Moments& score : scores) row.push_back(score.share());
      }
    }
    return chart;
  }

  report::Curves prices() const {
    report::Curves chart{.title = "Power against price",
                         .x = {"price", "coins"},
                         .y = {"win rate in duels", "%"},
                         .y_guides = {{0.5, "even"}}};
    for (std::size_t skill = 0; skill < plan_.skills.size(); ++skill) {
      report::Series& series = chart.series.emplace_back(report::Series{
          .name = plan_.skills[skill], .style = report::Series::Style::line_and_points});
      for (std::size_t i = 0; i < plan_.abilities.size(); ++i) {
        series.points.push_back({plan_.abilities[i].price,
                                 rate(result_.standings(skill, version_).duels, i),
                                 plan_.abilities[i].name});
      }
    }
    return chart;
  }

  report::Note headline() const {
    std::optional<std::size_t> worst;
    const auto gap = [&](std::size_t i) {
      return std::abs(rate(standings_.duels, i).value - worths_[i].expected);
    };
    for (std::size_t i = 0; i < worths_.size(); ++i) {
      if (worths_[i].out_of_line != 0 && (!worst || gap(i) > gap(*worst))) worst = i;
    }
    if (!worst) return {"No ability is clearly out of line.", report::Tone::good};
    return {fmt::format("{} is furthest out of line: it wins {} of its duels, where its price "
                        "suggests {}.",
                        plan_.abilities[*worst].name, share_text(rate(standings_.duels, *worst)),
                        percent_text(worths_[*worst].expected)),
            report::Tone::warning};
  }

 private:
  static Estimate rate(const Arena& arena, std::size_t ability) {
    return arena.abilities[ability].score.share();
  }

  report::Table with_names(std::string title, std::vector<std::string> columns) const {
    report::Table table{.title = std::move(title), .columns = std::move(columns)};
    table.columns.insert(table.columns.begin(), "ability");
    for (const Contender& ability : plan_.abilities) table.rows.push_back({ability.name});
    return table;
  }

  std::string verdict(std::size_t ability) const {
    const Worth& worth = worths_[ability];
    std::string text = worth.out_of_line > 0   ? "strong"
                       : worth.out_of_line < 0 ? "weak"
                                               : "in line";
    for (const std::size_t other : worth.loses_to) {
      text += other == worth.loses_to.front() ? "; loses to the cheaper " : ", ";
      text += plan_.abilities[other].name;
    }
    return text;
  }

  const BalanceResult& result_;
  const BalancePlan& plan_;
  std::size_t version_;
  const Standings& standings_;
  std::vector<Worth> worths_;
  std::string who_;
};

}  // namespace

report::Report report_of(const BalanceResult& result) {
  const BalancePlan& plan = result.plan();
  report::Report page{.title = "Balance: " + plan.name,
                      .subtitle = fmt::format("{}: {} for each matchup, with the spawns rotated",
                                              counted(result.runs(), "round"), result.seeds())};
  auto& sections = page.sections;
  if (!result.complete()) sections.emplace_back(stopped_note(result.runs(), plan.runs()));
  if (result.seeds() == 0) return page;

  const BalanceTables tables(result);
  const Standings& standings = result.standings(0, plan.versions() - 1);
  sections.emplace_back(tables.headline());
  sections.emplace_back(tables.power());
  sections.emplace_back(tables.prices());
  for (std::size_t skill = 0; skill < plan.skills.size() && plan.versions() > 1; ++skill) {
    sections.emplace_back(tables.patch(skill));
  }
  sections.emplace_back(tables.matchups(0));
  sections.emplace_back(tables.play("Duels", standings.duels));
  if (standings.free_for_all.length.count() > 0) {
    sections.emplace_back(tables.play("Free-for-all", standings.free_for_all));
  }
  if (plan.skills.size() > 1) sections.emplace_back(tables.skills());
  if (plan.precision > 0 && result.widest() > plan.precision) {
    sections.emplace_back(report::Note{
        fmt::format("The widest interval is still +- {:.3f}; allow more --seeds.", result.widest()),
        report::Tone::warning});
  }
  sections.emplace_back(bots_note());
  return page;
}

}  // namespace reprise::study

#include "sim/report/replay_page.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/core/error.hpp"
#include "sim/report/clip.hpp"
#include "sim/report/map_data.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

using report::Clip;
using report::Json;

// Of each run. A browser still opens two such runs at once.
constexpr double most_page_cells = 32e6;

struct ShownSeconds {
  double from = 0;
  double to = 0;
  bool cut = false;  // Less than was asked for, if the runs go on that long.
};

ShownSeconds seconds_to_show(std::span<const ShownRun> runs, const Period& period, double around) {
  double most = limits::seconds;
  for (const ShownRun& run : runs) {
    const Heading& heading = run.frames.heading();
    const auto columns = static_cast<double>(heading.state.size());
    most = std::min(most, std::floor(most_page_cells / columns / heading.tick_rate));
  }
  const double to = period.to.value_or(limits::seconds);
  const double latest = std::min(around, to);
  const double from = period.from.value_or(latest > most * 0.9 ? std::floor(latest - most / 2) : 0);
  return {from, std::min(to, from + most), from + most < to};
}

// Each map that is seen, once. Gives each run the places of its own.
void add_maps(Json& page, std::span<const Clip> clips) {
  Eigen::AlignedBox3d focus;
  for (const Clip& clip : clips) focus.extend(clip.bounds());
  Json& maps = page["maps"];
  for (std::size_t run = 0; run < clips.size(); ++run) {
    const auto& own = clips[run].heading().maps;
    Json& places = page["runs"][run]["maps"];
    for (std::size_t i = 0; i < own.size(); ++i) {
      if (!clips[run].shows_map(i)) continue;
      Json map = report::map_data(*own[i], focus);
      const auto known = std::find(maps.begin(), maps.end(), map);
      places[i] = known - maps.begin();
      if (known == maps.end()) maps.push_back(std::move(map));
    }
  }
}

std::string run_summary(const Clip& clip) {
  const Heading& heading = clip.heading();
  return fmt::format("{} · {} s · seed {}", counted(heading.players.size(), "player"),
                     short_text(heading.clock().seconds(clip.run_ticks())), heading.seed);
}

ReplayPage page_of_runs(Json page, std::string_view title, std::span<const ShownRun> runs,
                        const Period& period, double around) {
  const ShownSeconds shown = seconds_to_show(runs, period, around);
  std::vector<Clip> clips;
  double length = 0;
  for (const ShownRun& run : runs) {
    const Clock clock = run.frames.heading().clock();
    const Clip& clip =
        clips.emplace_back(run.frames, clock.ticks(shown.from), clock.ticks(shown.to));
    length = std::max(length, clock.seconds(clip.run_ticks()));
    page["runs"].push_back(clip.data());
    page["runs"].back().update({{"name", run.name}, {"faults", run.faults}});
  }
  if (length < shown.from) {
    throw InputError(fmt::format("nothing to show from {} s: the run ends at {} s",
                                 short_text(shown.from), short_text(length)));
  }
  add_maps(page, clips);

  ReplayPage result;
  std::string subtitle = run_summary(clips.back());
  if (shown.from > 0 || shown.to < length) {
    const std::string part =
        fmt::format("{} s to {} s", short_text(shown.from), short_text(std::min(shown.to, length)));
    subtitle += " · showing " + part;
    if ((shown.cut && shown.to < length) || (!period.from && shown.from > 0)) {
      result.remark = fmt::format("too long for one page, which shows {}", part);
    }
  }
  page.update({{"kind", "replay"}, {"title", title}, {"subtitle", subtitle}});
  result.html = report::page_html(title, page);
  return result;
}

}  // namespace

ReplayPage replay_page(std::string_view title, const ShownRun& run, const Period& period) {
  return page_of_runs(Json::object(), title, {&run, 1}, period, 0);
}

ReplayPage comparison_page(std::string_view title, const ShownRun& a, const ShownRun& b,
                           const Comparison& comparison, const Period& period) {
  constexpr std::size_t most_lines = 40;
  Json data = {{"lines", Json::array()}};
  for (const ComparisonLine& line : lines_of(comparison, most_lines)) {
    data["lines"].push_back(
        {{"label", line.label}, {"subject", line.subject}, {"values", line.values}});
  }
  const double around = comparison.first ? comparison.clock.seconds(comparison.first->tick) : 0;
  if (comparison.first) {
    data["first"] = {{"tick", b.frames.heading().clock().ticks(around)},
                     {"entity", comparison.first->entity}};
  }
  return page_of_runs({{"comparison", data}}, title, std::array{a, b}, period, around);
}

}  // namespace reprise

#include <algorithm>

#include <fmt/core.h>

#include "sim/study/reach/reach.hpp"
#include "sim/study/wording.hpp"
#include "sim/text/shell.hpp"
#include "sim/text/words.hpp"

namespace reprise::study {
namespace {

constexpr std::size_t most_drawn_routes = 40;

std::size_t surfaces_by(const Reach& reach, std::size_t way) {
  return std::ranges::count_if(reach.surfaces, [&](const Access& surface) {
    return std::ranges::count(surface.ways, way) > 0;
  });
}

report::Table table_of_ways(const Reach& reach, const Reach* before) {
  report::Table table{.columns = {"way", "surfaces it adds", "launches into the void"}};
  if (before) table.columns.emplace_back("before the patch");
  for (std::size_t way = 0; way < reach.ways.size(); ++way) {
    const std::string& name = reach.ways[way].name;
    auto& row = table.rows.emplace_back(std::vector{name, std::to_string(surfaces_by(reach, way)),
                                                    share_text(reach.void_shares[way].share())});
    if (!before) continue;
    const auto old = std::ranges::find(before->ways, name, &Way::name);
    row.push_back(old == before->ways.end()
                      ? "-"
                      : share_text(before->void_shares[old - before->ways.begin()].share()));
  }
  const auto unreached = std::ranges::count_if(
      reach.surfaces, [](const Access& surface) { return surface.ways.empty(); });
  table.caption = fmt::format(
      "Reached {} of {}. Launches are from random places on foot, in random directions, with 95% "
      "intervals.",
      std::ssize(reach.surfaces) - unreached, counted(reach.surfaces.size(), "surface"));
  return table;
}

report::Table table_of_escapes(const Reach& reach) {
  report::Table table{.columns = {"can anyone", "way", "where", "scenario"}};
  for (const auto& [feat, question] : {std::pair(Feat::outside, "stand outside the arena?"),
                                       std::pair(Feat::falls_outside, "fall out of the arena?"),
                                       std::pair(Feat::roof, "get onto its roof?")}) {
    const std::size_t first = table.rows.size();
    for (const Finding& finding : reach.findings) {
      if (finding.feat != feat) continue;
      table.rows.push_back({question, reach.ways[finding.way].name,
                            std::string(trim(finding.part + " " + position_text(finding.position))),
                            finding.file});
      table.tones.push_back(report::Tone::warning);
    }
    if (table.rows.size() > first) continue;
    const bool is_moot = feat == Feat::roof && !reach.has_roof;
    table.rows.push_back({question, is_moot ? "it has none" : "none found", "", ""});
    table.tones.push_back(report::Tone::plain);
  }
  return table;
}

// Maps repeat their parts' names by the dozen. Rows that differ only in their place and their
// scenario become one, which keeps those of the first.
report::Table with_repeats_joined(report::Table table) {
  std::map<std::vector<std::string>, std::pair<std::size_t, std::size_t>> groups;  // Row and count.
  std::vector<std::vector<std::string>> rows;
  for (std::vector<std::string>& row : table.rows) {
    std::vector<std::string> key;
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (table.columns[i] != "at" && table.columns[i] != "scenario") key.push_back(row[i]);
    }
    auto& [index, count] = groups.try_emplace(key, rows.size(), 0).first->second;
    if (++count == 1) {
      rows.push_back(std::move(row));
    } else {
      rows[index][0] = fmt::format("{} (x{})", key[0], count);
    }
  }
  table.rows = std::move(rows);
  return table;
}

// The hardest to get to first.
report::Table table_of_surfaces(const Reach& reach) {
  std::map<SurfaceKey, std::string> files;
  for (const Finding& finding : reach.findings) {
    if (finding.feat == Feat::surface) files.try_emplace(finding.surface, finding.file);
  }
  std::vector<const Access*> listed;
  for (const Access& surface : reach.surfaces) {
    if (files.contains(surface.key)) listed.push_back(&surface);
  }
  std::ranges::stable_sort(listed, std::greater(), [](const Access* surface) {
    return std::pair(-std::ssize(surface->ways), surface->ways.back());
  });
  report::Table table{.title = "Only with an ability",
                      .columns = {"surface", "at", "needs", "scenario"}};
  for (const Access* surface : listed) {
    table.rows.push_back({surface->name, position_text(surface->position),
                          reach.ways_text(surface->ways), files[surface->key]});
  }
  return table;
}

report::Table table_of_unreached(const Reach& reach) {
  report::Table table{.title = "Not reached", .columns = {"surface", "at"}};
  for (const Access& surface : reach.surfaces) {
    if (surface.ways.empty()) table.rows.push_back({surface.name, position_text(surface.position)});
  }
  return table;
}

report::Table table_of_changes(std::span<const ReachChange> changes) {
  report::Table table{.title = "What the patch opens and closes",
                      .columns = {"surface", "at", "before", "after", "change"}};
  for (const ReachChange& change : changes) {
    table.rows.push_back({change.what, change.position ? position_text(*change.position) : "",
                          change.before, change.after, change.effect});
  }
  if (changes.empty()) table.caption = "Nothing.";
  return table;
}

report::MapView view_of(const Reach& reach, std::span<const ReachChange> changes) {
  report::MapView view{.title = "Where players can get to", .map = &reach.world().map()};
  for (std::size_t way = 0; way < reach.ways.size(); ++way) {
    if (reach.spots[way].empty()) continue;
    report::Layer& layer = view.layers.emplace_back(report::Layer{.name = reach.ways[way].name});
    layer.tile_size = 0.75 * finest_stride;
    for (const Vec3& root : reach.spots[way])
      layer.tiles.emplace_back(root - upward(root_above_feet));
    for (const Finding& finding : reach.findings) {
      if (finding.way != way || layer.paths.size() == most_drawn_routes) continue;
      layer.paths.push_back(finding.route.path);
    }
  }
  report::Layer spawns{.name = "spawns", .tone = report::Tone::good};
  for (const Vec3& spawn : reach.spawns) spawns.marks.push_back({spawn, "", 0.0});
  report::Layer unreached{.name = "not reached", .tone = report::Tone::bad, .hidden = true};
  for (const Access& surface : reach.surfaces) {
    if (surface.ways.empty()) unreached.marks.push_back({surface.position});
  }
  report::Layer changed{.name = "changed by the patch", .tone = report::Tone::warning};
  for (const ReachChange& change : changes) {
    if (change.position) changed.marks.push_back({*change.position, change.what});
  }
  for (report::Layer* layer : {&spawns, &unreached, &changed}) {
    if (!layer->marks.empty()) view.layers.push_back(std::move(*layer));
  }
  return view;
}

}  // namespace

report::Report report_of(const Reach& reach, const Reach* before, const std::string& folder) {
  report::Report page{
      .title = "Reach: " + reach.world().map().name + (before ? ", with the patch" : ""),
      .subtitle = fmt::format("{} from {}", counted(reach.moves, "move"),
                              counted(reach.spawns.size(), "spawn"))};
  auto& sections = page.sections;
  if (!reach.complete) {
    sections.emplace_back(report::Note{"The search was cut short, so more may be within reach.",
                                       report::Tone::warning});
  }
  const auto changes = before ? changes_between(*before, reach) : std::vector<ReachChange>();
  sections.emplace_back(view_of(reach, changes));
  if (before) sections.emplace_back(with_repeats_joined(table_of_changes(changes)));
  sections.emplace_back(table_of_ways(reach, before));
  sections.emplace_back(table_of_escapes(reach));
  for (report::Table table : {table_of_surfaces(reach), table_of_unreached(reach)}) {
    if (!table.rows.empty()) sections.emplace_back(with_repeats_joined(std::move(table)));
  }

  const auto doubtful = std::ranges::count_if(reach.findings, [](const Finding& finding) {
    return !finding.route.confirmed && !finding.file.empty();
  });
  if (doubtful > 0) {
    sections.emplace_back(report::Note{
        fmt::format("{} did not repeat what the search did.", counted(doubtful, "scenario")),
        report::Tone::warning});
  }
  if (reach.findings.empty() || reach.findings.back().file.empty()) return page;
  const Finding& example = reach.findings.back();
  sections.emplace_back(
      folder.empty()
          ? report::Note{"--scenarios DIR writes each finding's scenario. The last one is:",
                         report::Tone::plain, example.route.scenario}
          : report::Note{"To watch a finding:", report::Tone::plain,
                         fmt::format("reprise view {} -o finding.html",
                                     shell_word(folder + "/" + example.file))});
  return page;
}

}  // namespace reprise::study

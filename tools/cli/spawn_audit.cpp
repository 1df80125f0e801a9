#include "tools/cli/spawn_audit.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/core/trig.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"
#include "tools/cli/json.hpp"

namespace reprise::cli {
namespace {

// "2-4 7", or "-" for nobody.
std::string player_list(const std::vector<int>& players) {
  std::string text;
  for (std::size_t first = 0, last = 0; first < players.size(); first = ++last) {
    while (last + 1 < players.size() && players[last + 1] == players[last] + 1) ++last;
    text += fmt::format("{}{}", text.empty() ? "" : " ", players[first] + 1);
    if (last > first) text += fmt::format("-{}", players[last] + 1);
  }
  return text.empty() ? "-" : text;
}

Json player_numbers(std::vector<int> players) {
  for (int& player : players) ++player;
  return players;
}

std::vector<std::string> problem_names(const AuditedSpawn& audited) {
  std::vector<std::string> texts;
  texts.reserve(audited.problems.size());
  for (const SpawnProblem problem : audited.problems) texts.emplace_back(name_of(problem));
  return texts;
}

report::Tone tone_of_spawn(const AuditedSpawn& audited) {
  if (audited.problems.empty()) return report::Tone::good;
  const bool playable = audited.spawn.moved || audited.problems == std::vector{SpawnProblem::roof};
  return playable ? report::Tone::warning : report::Tone::bad;
}

report::MapView spawn_view(const World& world, const SpawnAudit& audit) {
  using report::Tone;
  std::vector<report::Layer> layers = {{"Fine", Tone::good},
                                       {"Moved, or on a roof", Tone::warning},
                                       {"In trouble", Tone::bad},
                                       {.name = "Lines of sight", .hidden = true},
                                       {.name = "Base", .hidden = true}};
  for (int player = 0; player < std::ssize(audit.spawns); ++player) {
    const AuditedSpawn& audited = audit.spawns[player];
    const Spawn& spawn = audited.spawn;
    auto& layer = *std::ranges::find(layers, tone_of_spawn(audited), &report::Layer::tone);
    layer.marks.push_back({spawn.position, std::to_string(player + 1), spawn.yaw});
    constexpr double ray_shown = 30;  // studs of the ray's end
    const Vec3 end = spawn.hit ? spawn.hit->position : spawn.point;
    layer.rays.push_back({end + upward(ray_shown), end});
    if (!spawn.hit || spawn.moved) layer.rays.push_back({end, spawn.position});
    for (const int other : audited.sees) {
      if (other > player)
        layers[3].rays.push_back({spawn.position, audit.spawns[other].spawn.position});
    }
  }
  if (const auto& base = world.map().base) {
    layers[4].tiles = base->spots;
    if (base->part != PartId::none) layers[4].parts = {base->part};
  }
  std::erase_if(layers, [](const report::Layer& layer) {
    return layer.marks.empty() && layer.rays.empty() && layer.tiles.empty() && layer.parts.empty();
  });
  return {.title = counted(audit.spawns.size(), "player"), .map = &world.map(), .layers = layers};
}

}  // namespace

report::Table spawn_table(const World& world, const SpawnAudit& audit) {
  report::Table table = {
      .title = "Players",
      .caption = "Under each ability: the players that one use of it would reach",
      .columns = {"player", "position", "on", "problems", "sees"}};
  for (const std::string& ability : audit.abilities) table.columns.push_back(printable(ability));
  for (const AuditedSpawn& audited : audit.spawns) {
    const Vec3 root =
        without_negative_zero(Vec3((audited.spawn.position * 10).array().round() / 10));
    const PartId ground = audited.spawn.ground;
    std::vector<std::string> row = {
        std::to_string(table.rows.size() + 1),
        fmt::format("{:.1f}, {:.1f}, {:.1f}", root.x(), root.y(), root.z()),
        ground == PartId::none ? "-" : printable(world.part(ground).path),
        audited.problems.empty() ? "-" : fmt::format("{}", fmt::join(problem_names(audited), " ")),
        player_list(audited.sees)};
    for (const std::vector<int>& reached : audited.reaches) row.push_back(player_list(reached));
    table.rows.push_back(row);
    table.tones.push_back(audited.problems.empty() ? report::Tone::plain : tone_of_spawn(audited));
  }
  return table;
}

report::Table spawn_count_table(std::span<const SpawnAudit> audits) {
  report::Table table = {
      .title = "By number of players",
      .caption = "Under \"in sight\" and each ability: how many of the pairs start within it",
      .columns = {"players", "problems", "closest", "pairs", "in sight"}};
  for (const std::string& ability : audits[0].abilities)
    table.columns.push_back(printable(ability));
  for (const SpawnAudit& audit : audits) {
    std::vector<std::string> problems;
    for (std::size_t kind = 0; kind < enum_names<SpawnProblem>.size(); ++kind) {
      const int count = audit.count(static_cast<SpawnProblem>(kind));
      if (count > 0)
        problems.push_back(fmt::format("{} {}", count, enum_names<SpawnProblem>[kind]));
    }
    std::vector<std::string> row = {
        std::to_string(audit.spawns.size()),
        problems.empty() ? "-" : fmt::format("{}", fmt::join(problems, ", ")),
        audit.closest ? fmt::format("{:.1f}", audit.closest->distance) : "-",
        std::to_string(audit.pairs()), std::to_string(audit.pairs_in_sight())};
    for (std::size_t ability = 0; ability < audit.abilities.size(); ++ability) {
      row.push_back(std::to_string(audit.pairs_in_reach(ability)));
    }
    table.rows.push_back(row);
  }
  return table;
}

report::Table spawn_problem_table(std::span<const SpawnAudit> audits) {
  report::Table table = {.title = "Problems", .columns = {"problem", "meaning"}};
  for (std::size_t kind = 0; kind < enum_names<SpawnProblem>.size(); ++kind) {
    const auto problem = static_cast<SpawnProblem>(kind);
    if (std::ranges::any_of(audits, [&](const auto& audit) { return audit.count(problem) > 0; })) {
      table.rows.push_back({std::string(name_of(problem)), std::string(meaning_of(problem))});
    }
  }
  return table;
}

Json spawn_json(const World& world, const SpawnAudit& audit) {
  Json json = {
      {"players", audit.spawns.size()},
      {"least_distance", audit.closest ? Json(audit.closest->distance) : Json()},
      {"closest",
       audit.closest ? player_numbers({audit.closest->first, audit.closest->second}) : Json()},
      {"spawns", Json::array()}};
  for (const AuditedSpawn& audited : audit.spawns) {
    const Spawn& spawn = audited.spawn;
    Json reaches = Json::object();
    for (std::size_t ability = 0; ability < audit.abilities.size(); ++ability) {
      reaches[audit.abilities[ability]] = player_numbers(audited.reaches[ability]);
    }
    json["spawns"].push_back(
        {{"player", json["spawns"].size() + 1},
         {"point", json_of(spawn.point)},
         {"hit", spawn.hit ? json_of(without_negative_zero(spawn.hit->position)) : Json()},
         {"position", json_of(spawn.position)},
         {"facing", json_of(without_negative_zero(facing_of(spawn.yaw)))},
         {"yaw", spawn.yaw},
         {"part", spawn.ground == PartId::none ? Json() : Json(world.part(spawn.ground).path)},
         {"problems", problem_names(audited)},
         {"sees", player_numbers(audited.sees)},
         {"reaches", reaches}});
  }
  return json;
}

report::Report spawn_page(const LoadedMap& loaded, std::span<const SpawnAudit> audits,
                          std::string subtitle) {
  const World& world = *loaded.world;
  report::Report page = {"Spawns on " + world.map().name, std::move(subtitle)};
  page.sections.emplace_back(spawn_view(world, audits.back()));
  page.sections.emplace_back(spawn_table(world, audits.back()));
  page.sections.emplace_back(spawn_count_table(audits));
  const report::Table problems = spawn_problem_table(audits);
  if (!problems.rows.empty()) page.sections.emplace_back(problems);
  for (const std::string& text : loaded.remarks) page.sections.emplace_back(report::Note{text});
  return page;
}

}  // namespace reprise::cli

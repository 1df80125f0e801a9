// A spawn audit as tables, JSON and a page. Players are numbered from 1.
#pragma once

#include <span>

#include <nlohmann/json_fwd.hpp>

#include "sim/maps/audit/audit.hpp"
#include "sim/maps/load.hpp"
#include "sim/report/report.hpp"

namespace reprise::cli {

// A row for each player, and a row for each count of players. Their text is printable.
report::Table spawn_table(const World& world, const SpawnAudit& audit);
report::Table spawn_count_table(std::span<const SpawnAudit> audits);

// A row for each kind of problem that any of them has.
report::Table spawn_problem_table(std::span<const SpawnAudit> audits);

nlohmann::ordered_json spawn_json(const World& world, const SpawnAudit& audit);

report::Report spawn_page(const LoadedMap& loaded, std::span<const SpawnAudit> audits,
                          std::string subtitle);

}  // namespace reprise::cli

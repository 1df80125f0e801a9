#include <algorithm>

#include "sim/scenario/played.hpp"
#include "sim/text/csv.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"
#include "tools/cli/json.hpp"
#include "tools/cli/run_options.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

constexpr auto trace_titles = names("x", "y", "z", "vx", "vy", "vz", "yaw", "health", "grounded");
constexpr auto trace_fields = names("position.x", "position.y", "position.z", "velocity.x",
                                    "velocity.y", "velocity.z", "yaw", "health", "grounded");

struct TracedEntity {
  std::string name;
  std::string cell;  // The name in CSV.
  std::optional<std::size_t> flying;
  std::vector<std::optional<std::size_t>> columns;
};

struct TraceTable {
  std::vector<std::string> titles{trace_titles.begin(), trace_titles.end()};
  std::vector<TracedEntity> entities;
};

// What each value of a repeatable option stands for, matched as people type it.
std::vector<std::string> chosen_names(const Arguments& arguments, std::string_view option,
                                      std::vector<std::string_view> known) {
  std::ranges::sort(known);
  known.erase(std::unique(known.begin(), known.end()), known.end());
  std::vector<std::string> chosen;
  for (const std::string& typed : arguments.all(option)) {
    const std::optional<std::size_t> found = find_name(typed, known);
    if (!found)
      fail(option_place(option, typed),
           fmt::format("this run has no such {}; {}", option, suggest(typed, known)));
    chosen.emplace_back(known[*found]);
  }
  return chosen;
}

TraceTable trace_table(const Layout& layout, const Arguments& arguments) {
  std::vector<std::string_view> all_entities;
  std::vector<std::string_view> all_fields;
  for (const Column& column : layout) {
    if (column.entity == "game") continue;
    all_entities.emplace_back(column.entity);
    all_fields.emplace_back(column.field);
  }
  const std::vector<std::string> wanted = chosen_names(arguments, "entity", all_entities);
  const std::vector<std::string> more = chosen_names(arguments, "field", all_fields);
  TraceTable table;
  table.titles.insert(table.titles.end(), more.begin(), more.end());
  for (const EntityColumns& entity : entities_of(layout)) {
    if (entity.name == "game" || (!wanted.empty() && std::ranges::count(wanted, entity.name) == 0))
      continue;
    TracedEntity traced{std::string(entity.name), csv_cell(entity.name),
                        entity.find(layout, "flying")};
    for (const std::string_view field : trace_fields)
      traced.columns.push_back(entity.find(layout, field));
    for (const std::string& field : more) traced.columns.push_back(entity.find(layout, field));
    table.entities.push_back(std::move(traced));
  }
  return table;
}

void append_csv_row(const TracedEntity& entity, const StateValues& values,
                    std::span<const Cell> state, std::string& out) {
  out += entity.cell;
  for (const std::optional<std::size_t>& column : entity.columns) {
    out += ',';
    if (!column) continue;
    const Value value = values.at(state, *column);
    if (const auto* number = std::get_if<double>(&value)) out += exact_text(*number);
    if (const auto* flag = std::get_if<bool>(&value)) out += *flag ? '1' : '0';
    if (const auto* text = std::get_if<std::string>(&value)) out += csv_cell(*text);
  }
  out += '\n';
}

std::string json_row(const TracedEntity& entity, const TraceTable& table, const StateValues& values,
                     Frames& run) {
  Json row{{"tick", run.tick()},
           {"time", run.heading().clock().seconds(run.tick())},
           {"entity", entity.name}};
  for (std::size_t i = 0; i < table.titles.size(); ++i) {
    row[table.titles[i]] =
        entity.columns[i] ? json_of(values.at(run.state(), *entity.columns[i])) : Json();
  }
  return one_line(row);
}

Status trace_run(const Arguments& arguments) {
  MapLoader maps;
  const std::unique_ptr<Frames> run =
      open_frames(arguments.operand_path(0), overrides_of(arguments), maps);
  const Clock clock = run->heading().clock();
  const StateValues values(run->heading());
  const TraceTable table = trace_table(run->heading().state, arguments);
  const Tick from = clock.ticks(arguments.number("from", {0, limits::seconds}, "s").value_or(0));
  const Tick to =
      clock.ticks(arguments.number("to", {0, limits::seconds}, "s").value_or(limits::seconds));
  if (to < from)
    fail(option_place("to", arguments.required("to")), "this is before --from; swap them");
  const bool as_json = arguments.has("json");

  std::string out = as_json ? "[" : "tick,time,entity";
  for (const std::string& title : table.titles) out += as_json ? "" : "," + csv_cell(title);
  write_out(out + (as_json ? "" : "\n"));
  const char* separator = "\n";
  while (run->next() && run->tick() <= to) {
    if (run->tick() < from) continue;
    const std::span<const Cell> state = run->state();
    const std::string when =
        fmt::format("{},{},", run->tick(), exact_text(clock.seconds(run->tick())));
    out.clear();
    for (const TracedEntity& entity : table.entities) {
      if (entity.flying && state[*entity.flying] == 0) continue;
      if (as_json) {
        out += separator + json_row(entity, table, values, *run);
        separator = ",\n";
      } else {
        append_csv_row(entity, values, state, out += when);
      }
    }
    write_out(out);
  }
  if (as_json) write_out("\n]\n");
  if (run->tick() < from) {
    remark(fmt::format("note: the run is over at {} s, before --from",
                       short_text(clock.seconds(run->tick()))));
  }
  note_idling(*run);
  return Status::fine;
}

}  // namespace

Command trace_command() {
  return {
      .name = "trace",
      .summary = "Print every tick of a run as CSV",
      .operands = "RUN",
      .about =
          "Prints a row for each tick and entity. A ball is the entity PLAYER.fireball while "
          "it flies. Numbers read back to the same bits. A replay is printed as it was "
          "recorded, whatever its age.",
      .options = with_run_options({{"entity", "NAME", "Only this player or ball", true},
                                   {"field", "NAME", "One more column, such as standing_on", true},
                                   {"from", "SECONDS", "Start here"},
                                   {"to", "SECONDS", "Stop here"},
                                   json_option}),
      .examples =
          {"reprise trace scenarios/superjump.yaml --from 4.5 --to 5 --field ability.phase"},
      .run = trace_run};
}

}  // namespace reprise::cli

#include "sim/replay/format/records.hpp"

#include <set>

namespace reprise::replay_format {
namespace {

constexpr std::size_t most_columns = 100'000;
constexpr std::size_t most_maps_listed = 100;

constexpr auto named_value_record = [](auto& io, auto& named) {
  io(named.name);
  io(named.value);
};

constexpr auto player_record = [](auto& io, auto& player) {
  io(player.name);
  io(player.ability);
  io(player.bot);
  io.list(player.settings, named_value_record);
  io.list(player.positions, plain);
  io.optional(player.yaw, plain);
  io.list(player.values, named_value_record);
};

constexpr auto label_record = [](auto& io, auto& label) {
  io(label.name);
  io(label.parts);
  io(label.hash);
  io(label.apart);
};

constexpr auto column_record = [](auto& io, auto& column) {
  io(column.entity);
  io(column.field);
  io.by_number(column.type);
  io.list(column.choices, plain);
};

void heading_record(auto& io, auto& heading, auto& maps) {
  io(heading.revision);
  io(heading.seed);
  io(heading.tick_rate);
  io(heading.rounds);
  io(heading.tick_limit);
  io.list(heading.rules, named_value_record);
  io.list(heading.players, player_record);
  io.list(maps, label_record);
  io.list(heading.event_types, plain);
  io.list(heading.state, column_record);
  io.list(heading.inputs, column_record);
}

void event_record(auto& io, auto& event) {
  io(event.tick);
  io(event.type);
  io(event.player);
  io.list(event.details, named_value_record);
}

void ending_record(auto& io, auto& ending) {
  io(ending.ticks);
  io(ending.hash);
  io.list(ending.metrics, named_value_record);
}

void check_layout(const Layout& layout) {
  require(layout.size() <= most_columns, "it lists too many fields");
  std::set<std::string_view> entities;
  for (const EntityColumns& entity : entities_of(layout)) {
    require(entities.insert(entity.name).second, "it lists an entity twice");
    std::set<std::string_view> fields;
    for (std::size_t i = entity.begin; i < entity.end; ++i) {
      const Column& column = layout[i];
      require(fields.insert(column.field).second, "it lists a field twice");
      require(column.type <= CellType::part, "a field is of no known type");
      require(column.choices.empty() == (column.type != CellType::choice) &&
                  column.choices.size() <= 1000,
              "a field's choices do not fit its type");
    }
  }
}

void check_heading(const Heading& heading, std::size_t maps) {
  require(heading.tick_rate >= 1 && heading.tick_rate <= 1000, "its tick rate is impossible");
  require(heading.tick_limit >= 0 && heading.tick_limit <= heading.clock().ticks(limits::seconds) &&
              heading.rounds >= 0,
          "its length is impossible");
  require(maps >= 1 && maps <= most_maps_listed, "it has no map, or too many");
  require(heading.players.size() <= limits::players, "it has too many players");
  std::set<std::string_view> player_names;
  for (const RecordedPlayer& player : heading.players) {
    require(player_names.insert(player.name).second, "two players have one name");
    require(player.positions.empty() || player.positions.size() == maps,
            "a player has no position on one of the maps");
  }
  check_layout(heading.state);
  check_layout(heading.inputs);
}

}  // namespace

std::string heading_bytes(const Heading& heading, const std::vector<MapLabel>& maps) {
  ByteWriter out;
  heading_record(out, heading, maps);
  return std::move(out.bytes);
}

void read_heading(std::string_view bytes, Heading& heading, std::vector<MapLabel>& maps) {
  ByteReader in(bytes);
  heading_record(in, heading, maps);
  in.finish();
  check_heading(heading, maps.size());
}

void write_event(ByteWriter& out, const Event& event) { event_record(out, event); }

Event read_event(ByteReader& in, const Heading& heading) {
  Event event;
  event_record(in, event);
  require(event.player >= nobody && event.player < std::ssize(heading.players),
          "an event's player is not in the roster");
  require(event.tick >= 0 && event.tick <= heading.tick_limit, "an event lies outside the run");
  return event;
}

std::string ending_bytes(const Ending& ending) {
  ByteWriter out;
  ending_record(out, ending);
  return std::move(out.bytes);
}

Ending read_ending(std::string_view bytes) {
  ByteReader in(bytes);
  Ending ending;
  ending_record(in, ending);
  in.finish();
  return ending;
}

}  // namespace reprise::replay_format

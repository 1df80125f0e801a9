#include "sim/report/clip.hpp"

#include <nlohmann/json.hpp>

#include "sim/core/error.hpp"
#include "sim/report/map_data.hpp"
#include "sim/text/numbers.hpp"

namespace reprise::report {
namespace {

Json value_data(const Value& value) {
  if (const auto* point = std::get_if<Vec3>(&value)) return point_data(*point);
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  if (const auto* flag = std::get_if<bool>(&value)) return *flag;
  return std::get<double>(value);
}

Json rules_data(Kit kit) {
  RuleList rules;
  rules.add_group("character", kit.character);
  rules.add_group("sword", kit.sword);
  rules.add_group("pickups", kit.pickups);
  rules.add_group("ability", kit.ability);
  Json data;
  for (const Rule& rule : rules) data[rule.key] = value_data(rule.get());
  return data;
}

Json players_data(const Heading& heading) {
  Json players = Json::array();
  for (const RecordedPlayer& player : heading.players) {
    players.push_back({{"name", player.name},
                       {"ability", player.ability},
                       {"bot", player.bot},
                       {"rules", Json::object()}});
  }
  try {
    const Setup setup = setup_of(heading, {});
    for (std::size_t i = 0; i < players.size(); ++i) {
      players[i]["rules"] = rules_data(kit_of(setup.rules, setup.players[i]));
    }
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
    // Another version recorded it. Its states still show; what is sized by a rule may not.
  }
  return players;
}

}  // namespace

void Clip::Stretches::add(double value) {
  if (values.empty() || values.back() != value) {
    values.push_back(value);
    lengths.push_back(0);
  }
  ++lengths.back();
}

std::vector<double> Clip::Stretches::by_tick() const {
  std::vector<double> all;
  for (std::size_t i = 0; i < values.size(); ++i) all.insert(all.end(), lengths[i], values[i]);
  return all;
}

Clip::Clip(Frames& frames, Tick first, Tick last)
    : frames_(frames),
      first_(first),
      columns_(heading().state.size()),
      shown_maps_(heading().maps.size()) {
  const Layout& layout = heading().state;
  const StateValues values(heading());
  std::vector<Cell> row;
  const auto keep_row = [&] {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const bool is_number = layout[i].type == CellType::number;
      columns_[i].add(is_number ? number_in(row[i]) : integer_in(row[i]));
    }
    shown_maps_.at(values.map_index(row)) = true;
  };
  while (frames.next()) {
    for (const Event& event : frames.events()) {
      if (event.tick >= first && event.tick <= last) events_.push_back(event);
    }
    if (frames.tick() > last) continue;
    last_ = frames.tick();
    const std::span<const Cell> state = frames.state();
    row.assign(state.begin(), state.end());
    if (last_ >= first) keep_row();
  }
  if (last_ < first) {
    first_ = last_;
    keep_row();
  }
}

Eigen::AlignedBox3d Clip::bounds() const {
  Eigen::AlignedBox3d bounds;
  const Layout& layout = heading().state;
  for (const EntityColumns& entity : entities_of(layout)) {
    const auto x = entity.find(layout, "position.x");
    const auto y = entity.find(layout, "position.y");
    const auto z = entity.find(layout, "position.z");
    const auto playing = entity.find(layout, "playing");
    if (!x || !y || !z || !playing) continue;
    const std::array axes{columns_[*x].by_tick(), columns_[*y].by_tick(), columns_[*z].by_tick()};
    const std::vector<double> is_playing = columns_[*playing].by_tick();
    for (std::size_t row = 0; row < is_playing.size(); ++row) {
      if (is_playing[row] != 0) bounds.extend(Vec3(axes[0][row], axes[1][row], axes[2][row]));
    }
  }
  return bounds;
}

Json Clip::data() const {
  Json metrics = Json::array();
  for (const NamedValue& metric : frames_.ending().metrics) {
    metrics.push_back(Json::array({metric.name, short_text(metric.value)}));
  }
  return {{"rate", heading().tick_rate},
          {"first_tick", first_},
          {"last_tick", last_},
          {"entities", entities_data()},
          {"players", players_data(heading())},
          {"events", packed_bytes(events_text())},
          {"metrics", std::move(metrics)}};
}

Json Clip::entities_data() const {
  constexpr auto types = names("number", "number", "flag", "choice", "part");  // By CellType.
  Json entities = Json::array();
  for (const EntityColumns& entity : entities_of(heading().state)) {
    Json fields = Json::array();
    for (std::size_t i = entity.begin; i < entity.end; ++i) {
      const Column& column = heading().state[i];
      fields.push_back({{"name", column.field},
                        {"type", types[static_cast<std::size_t>(column.type)]},
                        {"names", column.choices},
                        {"values", packed_numbers(columns_[i].by_tick())}});
    }
    entities.push_back({{"name", entity.name}, {"fields", std::move(fields)}});
  }
  return entities;
}

// As text, since a tree of a long fight's events would take more room than all its states.
std::string Clip::events_text() const {
  std::string text = "[";
  for (const Event& event : events_) {
    Json details = Json::object();
    for (const NamedValue& detail : event.details) details[detail.name] = value_data(detail.value);
    if (text.size() > 1) text += ',';
    text += json_text(
        {{"tick", event.tick},
         {"type", event.type},
         {"player", event.player == nobody ? "" : heading().players.at(event.player).name},
         {"details", std::move(details)}});
  }
  return text + "]";
}

}  // namespace reprise::report

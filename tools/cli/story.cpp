#include "tools/cli/story.hpp"

#include <algorithm>

#include "sim/scenario/gauges.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"
#include "tools/cli/terminal.hpp"

namespace reprise::cli {
namespace {

constexpr std::size_t lines_in_an_outline = 40;
// How far back a line may lie and still take in a like event.
constexpr std::size_t lines_merged_over = 16;

bool are_alike(const Event& a, const Event& b) {
  const auto alike = [](const NamedValue& x, const NamedValue& y) {
    return x.name == "amount" || x == y;
  };
  return a.type == b.type && a.player == b.player &&
         std::ranges::equal(a.details, b.details, alike);
}

std::string message_text(const Sent& sent) {
  const Message& message = sent.message;
  std::string text(name_of(message.type));
  if (message.type == MessageType::loaded && !message.yes) text += " (refused)";
  if (message.type == MessageType::unlocked) text += message.yes ? " (acts)" : " (does nothing)";
  if (message.type == MessageType::callback) text += message.question.aims ? " (aim)" : " (click)";
  if (message.type == MessageType::bring) text += " " + short_text(message.answer.target);
  return fmt::format("{}, arrives at tick {}", text, message.arrives);
}

std::string whereabouts(const Simulation& simulation, const Player& player) {
  if (!player.alive) return player.statistics.deaths > 0 ? "dead" : "away";
  const PartId ground = player.body.standing_on;
  return fmt::format(
      "health {} at {} {}", short_text(player.health), short_text(player.body.position),
      ground == PartId::none ? "in the air"
                             : "on " + printable(simulation.world().part(ground).path));
}

// A few players are told in full, and a crowd as a scoreboard.
void print_scoreboard(const Simulation& simulation) {
  std::vector<std::vector<std::string>> rows{
      {"player", "ability", "health", "uses", "damage", "kills", "wins", "coins"}};
  for (PlayerId id = 0; id < std::ssize(simulation.state().players); ++id) {
    const Player& player = simulation.state().players[id];
    const Statistics& score = player.statistics;
    rows.push_back({printable(simulation.setup().players[id].name), simulation.kit(id).ability.name,
                    player.alive ? short_text(player.health) : whereabouts(simulation, player),
                    std::to_string(score.uses), short_text(score.damage_dealt),
                    std::to_string(score.kills), std::to_string(score.wins),
                    short_text(score.coins)});
  }
  print_table(rows, "  ");
}

void print_player(const Playback& playback, PlayerId id) {
  const Simulation& simulation = playback.simulation();
  const AbilityClass& ability = simulation.kit(id).ability;
  const std::string name = printable(simulation.setup().players[id].name);
  print("  {} ({}): {}\n", styled(Style::strong, name), ability.name,
        whereabouts(simulation, simulation.state().players[id]));
  std::vector<std::vector<std::string>> rows;
  for (const Gauge& gauge : ability_gauges(simulation.setup(), id, ability, std::nullopt)) {
    const std::optional<Value> value = gauge.read(playback.tally());
    const bool harmless =
        (gauge.name.ends_with(".damage") || gauge.name.ends_with(".hits")) && value == Value(0.0);
    if (!value || harmless || !gauge.name.starts_with(ability.name + ".")) continue;
    rows.push_back(
        {name + "." + gauge.name, fmt::format("{} {}", printable(short_text(*value)), gauge.unit)});
  }
  print_table(rows, "    ");
}

}  // namespace

void Timeline::add(const Log& log) {
  std::size_t told = 0;
  for (const Sent& sent : log.messages) {
    if (detail_ != Detail::messages) break;
    while (told < sent.events_before) add(log.events[told++]);
    add(sent);
  }
  while (told < log.events.size()) add(log.events[told++]);
}

void Timeline::add(const Event& event) {
  // In a round, all but these would bury the story.
  const bool is_main = setup_.rounds == 0 || event.type == "death" || event.player == nobody ||
                       (event.type == "refused" && setup_.players[event.player].bot.empty());
  if (detail_ == Detail::outline && !is_main) return;
  const auto recent = std::span(lines_).last(std::min(lines_.size(), lines_merged_over));
  for (Line& line : recent) {
    if (line.last + 1 != event.tick || !are_alike(line.event, event)) continue;
    line.last = event.tick;
    ++line.repeats;
    for (NamedValue& detail : line.event.details) {
      if (detail.name == "amount")
        std::get<double>(detail.value) += std::get<double>(*event.find("amount"));
    }
    return;
  }
  if (detail_ == Detail::outline && lines_.size() == lines_in_an_outline) {
    ++left_out_;
  } else {
    lines_.push_back({event, event.tick});
  }
}

void Timeline::add(const Sent& sent) {
  const char* way = is_for_client(sent.message.type) ? "server -> client" : "client -> server";
  lines_.push_back({.event = {sent.tick, way, sent.player}, .text = message_text(sent)});
}

std::string Timeline::text_of(const Line& line) const {
  std::vector<std::string> parts;
  for (const auto& [name, value] : line.event.details) {
    if (line.event.type == "spawn" && name != "position") continue;
    parts.push_back(fmt::format("{} {}", name, or_none(short_text(value))));
  }
  if (line.repeats > 1) parts.push_back(fmt::format("over {} ticks", line.repeats));
  return fmt::format("{}{}", line.text, fmt::join(parts, ", "));
}

void Timeline::print() const {
  std::vector<std::vector<std::string>> rows;
  for (const Line& line : lines_) {
    const Event& event = line.event;
    rows.push_back({fmt::format("{:7.3f} s", setup_.rules.clock().seconds(event.tick)),
                    styled(Style::faint, fmt::format("tick {}", event.tick)),
                    event.player == nobody ? "" : printable(setup_.players[event.player].name),
                    event.type, text_of(line)});
  }
  print_table(rows, "  ");
  if (left_out_ > 0) cli::print("  ... and {} more; --events shows all\n", left_out_);
}

void print_players(const Playback& playback) {
  constexpr PlayerId crowd = 4;
  const Setup& setup = playback.simulation().setup();
  if (setup.rounds > 0 || std::ssize(setup.players) > crowd)
    return print_scoreboard(playback.simulation());
  for (PlayerId id = 0; id < std::ssize(setup.players); ++id) print_player(playback, id);
}

void print_verdicts(const Scenario& scenario, std::span<const Verdict> verdicts) {
  std::vector<std::vector<std::string>> rows;
  for (std::size_t i = 0; i < verdicts.size(); ++i) {
    const Expectation& expectation = scenario.expectations[i];
    const bool passed = verdicts[i].passed;
    rows.push_back({passed ? styled(Style::good, "ok") : styled(Style::bad, "FAILED"),
                    printable(expectation.claim.text),
                    finding_text(expectation, verdicts[i], scenario.setup.rules.clock()),
                    passed ? "" : expectation.claim.place.text()});
  }
  print_table(rows, "  ");
}

}  // namespace reprise::cli

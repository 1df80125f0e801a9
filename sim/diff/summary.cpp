#include "sim/diff/summary.hpp"

#include <set>

#include <fmt/format.h>

#include "sim/diff/causes.hpp"
#include "sim/diff/effects.hpp"
#include "sim/scenario/metrics.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

constexpr int events_in_brief = 40;

std::string shown_value(const Value& value, Detail detail) {
  return or_none(detail == Detail::full ? exact_text(value) : short_text(value));
}

std::string value_lines(std::span<const NamedValue> values, std::string_view indent,
                        Detail detail) {
  std::string text;
  for (const NamedValue& named : values) {
    text +=
        fmt::format("{}{}: {}\n", indent, printable(named.name), shown_value(named.value, detail));
  }
  return text;
}

std::string setup_text(const ReplayReader& replay) {
  const Heading& heading = replay.heading();
  std::string text =
      fmt::format("physics revision: {}\nseed: {}\n", heading.revision, heading.seed);
  if (heading.rounds > 0) text += fmt::format("rounds: {}\n", heading.rounds);
  text += "maps:\n";
  for (const MapLabel& map : replay.map_labels()) {
    text += fmt::format("  {}: {}, {}\n", map.name.empty() ? "unnamed" : printable(map.name),
                        counted(map.parts, "part"), hash_text(map.hash));
  }
  const std::vector<NamedValue> rules = unlike_defaults(heading.rules, default_rules());
  text += rules.empty() ? "rules: the defaults\n" : "rules that differ from the defaults:\n";
  text += value_lines(rules, "  ", Detail::full) + "players:\n";
  for (const RecordedPlayer& player : heading.players) {
    text += "  " + printable(player.name) + ":\n" +
            value_lines(unlike_defaults(roster_values(player), default_player_values()), "    ",
                        Detail::full);
  }
  return text;
}

std::string event_text(const Event& event, const Heading& heading, Detail detail) {
  std::string text = fmt::format("  {:.3f} s  {} {}", heading.clock().seconds(event.tick),
                                 printable(entity_of(event, heading)), printable(event.type));
  for (const NamedValue& named : event.details) {
    text += fmt::format("  {}={}", printable(named.name), shown_value(named.value, detail));
  }
  return text + "\n";
}

// A fight has hundreds of blows, which would push out the events that tell its story.
class EventSieve {
 public:
  explicit EventSieve(bool has_rounds) : has_rounds_(has_rounds) {}

  bool keeps(const Event& event) {
    const bool is_frequent =
        event.type == "damage" || event.type == "swing" || event.type == "refused";
    const bool is_decisive = event.type == "death" || event.type.starts_with("round_");
    const bool is_repeat =
        is_frequent && (has_rounds_ || !seen_.emplace(event.player, event.type).second);
    const bool kept = !is_repeat && kept_ < (is_decisive ? 2 : 1) * events_in_brief;
    ++(kept ? kept_ : left_out_);
    return kept;
  }

  std::size_t left_out() const { return left_out_; }

 private:
  bool has_rounds_;
  std::set<std::pair<PlayerId, std::string>> seen_;
  int kept_ = 0;
  int left_out_ = 0;
};

// A summary leaves out counts of events, earlier uses, all of a pose but the place, and what is 0.
std::vector<NamedValue> main_metrics(std::vector<NamedValue> metrics) {
  std::erase_if(metrics, [](const NamedValue& metric) {
    const std::string dotted = "." + metric.name + ".";
    const auto has = [&dotted](std::string_view part) { return dotted.contains(part); };
    if (has(".position.") || has(".standing_on.") || has(".health.")) return false;
    return has(".events.") || has("].") || is_pose(metric.name) || metric.value == Value(0.0);
  });
  return metrics;
}

}  // namespace

void write_summary(ReplayReader& replay, Detail detail,
                   const std::function<void(std::string_view)>& write) {
  const Heading& heading = replay.heading();
  write(setup_text(replay) + "events:\n");
  EventSieve sieve(heading.rounds > 0);
  while (replay.next()) {
    for (const Event& event : replay.events()) {
      if (detail == Detail::full || sieve.keeps(event)) write(event_text(event, heading, detail));
    }
  }
  if (sieve.left_out() > 0) write("  and " + counted(sieve.left_out(), "other event") + "\n");
  const Ending& ending = replay.ending();
  write("metrics:\n" +
        value_lines(detail == Detail::full ? ending.metrics : main_metrics(ending.metrics), "  ",
                    detail));
  write(fmt::format("ticks: {} ({} s)\nhash: {}\n", ending.ticks,
                    short_text(heading.clock().seconds(ending.ticks)), hash_text(ending.hash)));
}

}  // namespace reprise

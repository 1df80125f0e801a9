#include "tools/cli/hints.hpp"

#include <fmt/format.h>

#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise::cli {

void Hints::observe() {
  for (const Event& event : simulation_.log().events) {
    if (event.type == "spawn") observe_spawn(event);
  }
  for (const Sent& sent : simulation_.log().messages) {
    const MessageType type = sent.message.type;
    if (type == MessageType::callback) asked_at_[sent.player] = sent.message.arrives;
    if (type == MessageType::bring || type == MessageType::answer) asked_at_.erase(sent.player);
  }
}

void Hints::observe_spawn(const Event& spawn) {
  constexpr double settling = 1;  // studs
  const PlayerSetup& player = simulation_.setup().players[spawn.player];
  if (player.positions.empty()) return;
  const Vec3& given = player.positions[simulation_.state().round.map];
  const Vec3& placed = std::get<Vec3>(*spawn.find("position"));
  if ((placed - given).norm() <= settling) return;
  const World& world = simulation_.world();
  const PartId part = world.overlap_box(body_centre(given), body_half_size(), Filter::collidable);
  if (part == PartId::none) return;
  moved_[spawn.player] = fmt::format(
      "{} has no room at {}, because of {}, and starts at {}; to stand on a part, write "
      "`position: {{on: PART}}`",
      printable(player.name), short_text(given), in_quotes(world.part(part).path),
      short_text(placed));
}

std::vector<std::string> Hints::notes() const {
  const Setup& setup = simulation_.setup();
  const State& state = simulation_.state();
  std::vector<std::string> notes;
  notes.reserve(moved_.size());
  for (const auto& [id, note] : moved_) notes.push_back(note);
  for (const auto& [id, tick] : asked_at_) {
    const PlayerSetup& player = setup.players[id];
    if (!player.bot.empty() || player.cheat != Cheat::none || tick >= state.tick) continue;
    notes.push_back(fmt::format(
        "the {} of {} waits for `press: click` from {} s on, and gets none; an earlier one does "
        "not count",
        player.ability, printable(player.name), short_text(setup.rules.clock().seconds(tick))));
  }
  if (setup.rounds > 0 && state.round.number == 0) {
    notes.push_back(fmt::format("no round starts, as there are never {} in the game at once",
                                counted(setup.rules.round.min_players, "player")));
  }
  return notes;
}

}  // namespace reprise::cli

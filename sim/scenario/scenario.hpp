#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sim/bots/bots.hpp"
#include "sim/maps/load.hpp"
#include "sim/scenario/expectation.hpp"
#include "sim/scenario/overrides.hpp"
#include "sim/scenario/script.hpp"

namespace reprise {

// A run that is ready to play. Copy it and change `setup.seed` for another of the same kind.
struct Scenario {
  std::string name;
  Setup setup;
  std::vector<Script> scripts;                             // For each player, or empty.
  std::vector<std::shared_ptr<const BotPlan>> bots;        // For each player, or empty.
  std::function<std::unique_ptr<InputSource>()> recorded;  // Of a replay: all the inputs.
  Tick recorded_until = never;                             // Where those end.
  std::vector<Expectation> expectations;
  bool golden = true;
  std::vector<std::string> remarks;  // Such as what the maps approximated or left out.
  std::vector<Path> files;           // All that were read.
};

constexpr int most_rounds = 100'000;

constexpr auto scenario_keys = names("name", "map", "duration", "seed", "use", "rules", "players",
                                     "round", "expect", "golden");

// The keys of a player, besides those that PlayerSetup::fields lists.
constexpr auto player_keys =
    names("name", "ability", "position", "facing", "yaw", "bot", "rules", "inputs", "count");

// A scenario or a replay, told apart by its bytes. It is read once, and can then be resolved with
// any overrides, from several threads.
class RunFile {
 public:
  RunFile(const Path& file, MapLoader& maps);
  // A scenario that is not on disk. Its paths are relative to `file`.
  RunFile(Node document, const Path& file, MapLoader& maps);

  const Path& path() const { return file_; }

  // An assignment's key is a rule; `duration`; `round.count`; or PLAYER.KEY, where PLAYER may also
  // be the name of a group made by `count`, or `players`, and KEY is one of a player's keys,
  // `position.x`, `rules.RULE`, `bot.KEY` or `inputs.ID.KEY`.
  Scenario resolve(const Overrides& overrides = {}) const;

  // For a study with questions of its own, whose overrides need not fit the file's `expect`.
  Scenario resolve_without_expectations(const Overrides& overrides) const;

 private:
  using FlagPerLayout = std::array<std::atomic<bool>, enum_names<SpawnLayout>.size()>;

  void read_document(MapLoader& maps);
  void check_spawns(std::span<const Node> roster, const Setup& setup) const;

  Path file_;
  Node document_;
  std::vector<std::shared_ptr<const LoadedMap>> maps_;
  Overrides own_;  // The place's settings, `use` and `rules`.
  std::shared_ptr<const Scenario> recording_;
  // No override changes a map, so a study looks for ground once, and not at each of its points.
  std::shared_ptr<FlagPerLayout> has_ground_ = std::make_shared<FlagPerLayout>();
};

}  // namespace reprise

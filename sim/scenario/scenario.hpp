#pragma once

#include <functional>
#include <memory>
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
  std::vector<Expectation> expectations;
  bool golden = true;
  std::vector<std::string> remarks;  // What the maps approximated or left out.
  std::vector<Path> files;           // All that were read.
};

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
  bool is_replay() const { return recording_ != nullptr; }

  // An assignment's key is a rule; `duration`; `round.count`; or PLAYER.KEY, where PLAYER may also
  // be the name of a group made by `count`, or `players`, and KEY is one of a player's keys,
  // `position.x`, `rules.RULE` or `inputs.ID.KEY`.
  Scenario resolve(const Overrides& overrides = {}) const;

 private:
  void read_document(MapLoader& maps);

  Path file_;
  Node document_;
  std::vector<std::shared_ptr<const LoadedMap>> maps_;
  Overrides own_;  // The place's settings, `use` and `rules`.
  std::shared_ptr<const Scenario> recording_;
};

}  // namespace reprise

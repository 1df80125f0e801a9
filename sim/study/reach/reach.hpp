// Where on a map a player can get to, found by simulating. What it finds can be done, and comes
// with a scenario that does it. What it does not find may still be possible, by a finer trick.
#pragma once

#include "sim/study/reach/route.hpp"
#include "sim/study/runner.hpp"
#include "sim/study/statistics.hpp"

namespace reprise::study {

struct ReachRequest {
  Node map;              // As a scenario holds it, read from the current folder.
  std::string map_file;  // What the findings' scenarios call it.
  Overrides overrides;
  int players = 8;
  int launches = 2000;  // For each way.
};

enum class Feat { surface, outside, falls_outside, roof };
constexpr auto names_of(Feat) { return names("surface", "outside", "falls_outside", "roof"); }

struct Finding {
  Feat feat = Feat::surface;
  std::size_t way = 0;  // The weakest of its ability that does it.
  SurfaceKey surface;
  std::string part;
  Vec3 position = Vec3::Zero();
  Route route;
  std::string file;  // A name for its scenario.
};

struct Access {
  SurfaceKey key;
  std::string name;
  Vec3 position = Vec3::Zero();
  std::vector<std::size_t> ways;  // On foot alone, or the weakest way of each ability that serves.
};

struct Reach {
  Scenario arena;
  std::vector<Way> ways;
  std::vector<Vec3> spawns;
  std::vector<Access> surfaces;
  std::vector<Moments> void_shares;      // By way.
  std::vector<std::vector<Vec3>> spots;  // By way, those that it added.
  std::vector<Finding> findings;
  bool has_roof = false;
  bool complete = true;
  std::uint64_t moves = 0;

  const World& world() const { return *arena.setup.maps[0]; }
  std::string ways_text(std::span<const std::size_t> some) const;
};

Reach explore_reach(const ReachRequest& request, MapLoader& maps, Runner& runner);

// Something that a patch opens, closes or makes harder or easier.
struct ReachChange {
  std::string what;
  std::string before;
  std::string after;
  std::string effect;  // "opens", "closes", or for different abilities, "both".
  std::optional<Vec3> position;
};

std::vector<ReachChange> changes_between(const Reach& before, const Reach& after);

// `before` may be null. `folder` is where the scenarios were written, if they were.
report::Report report_of(const Reach& reach, const Reach* before, const std::string& folder);

}  // namespace reprise::study

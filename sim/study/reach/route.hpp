// Writes the moves that lead to a spot as a scenario, and plays it to be sure.
#pragma once

#include "sim/scenario/scenario.hpp"
#include "sim/study/reach/territory.hpp"

namespace reprise::study {

struct Route {
  std::string scenario;
  bool confirmed = false;  // It was played, and its expectations hold.
  std::vector<Vec3> path;
};

class RouteWriter {
 public:
  // `map` is read from the current folder, and scenarios call its file `map_file`. `changes` are
  // the rules that differ from the map's own.
  RouteWriter(const Setup& setup, std::span<const Way> ways, const Node& map,
              const std::string& map_file, std::vector<Setting> changes, MapLoader& maps);

  // It starts where an ability is first needed, or else at the spawn.
  Route route_to(const Territory& territory, const Spot& end, std::string_view title) const;

 private:
  std::string inputs_for(std::span<const Spot* const> legs, Tick& tick) const;
  std::string expectations_at(const Spot& end) const;
  Route play(std::string_view title, const std::string& body) const;

  const Setup& setup_;
  std::span<const Way> ways_;
  Node map_;
  std::string map_line_;
  std::string rules_;
  MapLoader& maps_;
};

// A scenario of nothing but the map.
Scenario empty_scenario(const Node& map, const Overrides& overrides, MapLoader& maps);

}  // namespace reprise::study

#pragma once

#include "sim/check/goldens.hpp"

namespace reprise {

struct ScenarioCheck {
  CheckResult result;
  bool has_players = true;  // A file without any may be a map, rules or a bot.
  bool wants_golden = true;
};

// Whatever is wrong with the scenario or its golden goes into the result.
ScenarioCheck check_scenario(const NamedFile& scenario, const CheckOptions& options,
                             Goldens& goldens, MapLoader& maps);

}  // namespace reprise

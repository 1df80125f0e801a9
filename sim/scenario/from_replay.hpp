#pragma once

#include "sim/scenario/scenario.hpp"

namespace reprise {

struct ReplaySource;

// By its first bytes, or if those are damaged, by its name.
bool is_replay_file(const Path& file);

// The recorded set-up, with the recorded inputs as its only source. Past their end, nothing is
// pressed. Throws an InputError if any part of the file is damaged.
Scenario scenario_of_replay(const Path& file);
Scenario scenario_of_replay(const ReplaySource& source);

}  // namespace reprise

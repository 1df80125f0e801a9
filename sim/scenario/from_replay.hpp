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

// Says so if a run of that many ticks goes on past its recorded inputs.
std::optional<std::string> remark_on_idling(const Scenario& scenario, Tick ticks);

}  // namespace reprise

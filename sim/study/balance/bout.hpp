#pragma once

#include "sim/study/balance/lineup.hpp"
#include "sim/study/row.hpp"

namespace reprise::study {

// Plays the round, and gives the row that plan.hpp describes.
Row play_bout(const Lineup& lineup);

}  // namespace reprise::study

// A run as text that diffs well, line by line.
#pragma once

#include <functional>
#include <string>

#include "sim/replay/reader.hpp"

namespace reprise {

enum class Detail {
  brief,  // As kept beside a golden: the first events, and rounded numbers.
  full,   // Every event, and exact numbers.
};

// Reads the replay to its end. It needs no geometry.
void write_summary(ReplayReader& replay, Detail detail,
                   const std::function<void(std::string_view)>& write);

}  // namespace reprise

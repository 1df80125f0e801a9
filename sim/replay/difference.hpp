#pragma once

#include <string>

#include "sim/core/rule_list.hpp"
#include "sim/core/ticks.hpp"

namespace reprise {

// One field on which two runs disagree.
struct Difference {
  Tick tick = 0;
  std::string entity;
  std::string field;
  Value a;
  Value b;
};

}  // namespace reprise

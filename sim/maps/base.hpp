#pragma once

#include <optional>
#include <string>

#include "sim/text/yaml.hpp"
#include "sim/world/world.hpp"

namespace reprise {

struct BaseChoice {
  std::optional<Base> base;
  std::string account;  // Which it is, and why.
};

// The part or folder that `named` names; without one, the part called Base or Baseplate; without
// that, the main walkable area.
BaseChoice choose_base(const World& world, const Node* named);

}  // namespace reprise

#pragma once

#include "sim/abilities/contract/ability.hpp"

namespace reprise {

struct GodsDash {
  static constexpr std::string_view name = "gods_dash";
  static constexpr std::string_view extends = "dash";

  static std::vector<NamedValue> overrides() {
    return {{"cooldown", 0.0},  {"rarity", std::string("admin")},
            {"price", 1e17},    {"admins_only", true},
            {"distance", 65.0}, {"lift", 1.0},
            {"heal", 10.0}};
  }
};

}  // namespace reprise

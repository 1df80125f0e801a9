// What a Luau script assigns, found by reading it. Nothing is run.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/core/rule_list.hpp"
#include "sim/text/place.hpp"

namespace reprise::luau {

// A value that is not itself a table.
struct Entry {
  std::string path;            // Such as "Settings.Abilities.Laser beam.Damage".
  std::optional<Value> value;  // Empty unless it is a literal, or Vector3.new of literals.
  std::string_view text;       // Of a literal, as a view into the source.
  Place place;
};

// In the script's order. The entries of a table that is returned as it stands have no name in
// front.
std::vector<Entry> entries_of(std::string_view source, const Place& file);

}  // namespace reprise::luau

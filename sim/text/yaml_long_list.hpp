// For a file that is mostly one list, whose nodes would take twenty times the memory of its text.
#pragma once

#include <functional>

#include "sim/text/yaml.hpp"

namespace reprise {

struct LongList {
  std::string_view key;  // At the top of the file.
  std::size_t most_items = 0;
  std::function<void(const Node&)> take;  // Gets each item as soon as it is parsed.
};

// The tree without the items that were taken. A list that has an anchor, or comes from one, stays
// in the tree.
Node parse_long_yaml(std::string text, const Place& source, const LongList& list);

}  // namespace reprise

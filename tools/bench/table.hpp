#pragma once

#include <cstdint>
#include <string>

namespace reprise::bench {

struct Row {
  std::string work;
  std::string scene;
  double own_ns = 0;
  std::string peer;
  double peer_ns = 0;
  std::uint64_t hash = 0;  // Of our results. A faster path must leave it as it is.
  std::string agreement;
  bool agrees = true;
};

// Prints rows as they come.
class Table {
 public:
  Table();
  void add(const Row& row);
  bool all_agree() const { return all_agree_; }

 private:
  bool all_agree_ = true;
};

}  // namespace reprise::bench

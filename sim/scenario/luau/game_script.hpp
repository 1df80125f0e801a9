#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/scenario/overrides.hpp"

namespace reprise::luau {

bool is_script(const Path& file);

// The rules that a game keeps in a Luau script of its own.
class GameScript {
 public:
  // `keys` is a YAML file that says where each rule is. Without one, the script is either as
  // `reprise rules --format luau` writes it, or laid out as in Sword Masters.
  GameScript(const Path& file, const std::optional<Path>& keys, const Place& named_at);

  std::vector<Assignment> assignments() const;

  struct Change {
    std::string key;  // In the script.
    std::string before;
    std::string after;
    int line = 0;
  };
  struct Patch {
    std::string bytes;
    std::vector<Change> changes;
  };

  // The script with these rules changed, and every other byte as it was. Fails if it does not hold
  // one of those that they change.
  Patch patch(std::span<const Assignment> changes) const;

 private:
  struct Binding {
    std::string rule;
    std::string key;
    double factor = 1;
    Value value;  // Of the rule.
    std::size_t begin = 0;
    std::size_t size = 0;
    Place place;
  };

  Path file_;
  std::string text_;
  std::vector<Binding> bindings_;
};

}  // namespace reprise::luau

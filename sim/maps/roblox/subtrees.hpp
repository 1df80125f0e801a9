#pragma once

#include <string>
#include <vector>

#include "sim/maps/roblox/document.hpp"
#include "sim/text/yaml.hpp"

namespace reprise::roblox {

// Which branches of a document hold parts, and so could be a map.
class Subtrees {
 public:
  // Fails at `place` if the tree is too deep.
  Subtrees(const Document& document, const Place& place);

  std::size_t parts_under(InstanceId id) const { return parts_[id]; }

  // A place's Workspace, or all of a model.
  InstanceId world() const;

  // The branch with this path, or else the largest whose path ends in it. Fails with the maps that
  // there are.
  InstanceId find(const Node& path) const;

  // The branches that look like maps, the largest first.
  std::vector<InstanceId> maps() const;
  std::string list(const std::vector<InstanceId>& maps) const;

  bool is_within(InstanceId id, InstanceId ancestor) const;

 private:
  void collect_maps(InstanceId id, int depth, std::vector<InstanceId>& maps) const;
  std::string path_of(InstanceId id) const;

  const Document& document_;
  std::vector<std::size_t> parts_;  // For each instance, in it and below it.
};

// As a part's path shows it: valid UTF-8, and no longer than Studio allows.
std::string name_in_path(const Instance& instance);

}  // namespace reprise::roblox

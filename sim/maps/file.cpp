#include "sim/maps/file.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "sim/maps/paths.hpp"
#include "sim/maps/yaml_map.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

MapContents read_yaml_map(const Path& file, const Place& named_at) {
  const Node node = load_yaml(file, named_at);
  node.allow_keys(map_file_keys, "a map file");
  node.require("parts");
  MapContents contents;
  add_yaml_parts(node, contents.map);
  if (const Node* name = node.find("name")) contents.map.name = name->as_text();
  if (const Node* base = node.find("base")) contents.base = *base;
  return contents;
}

// For formats whose only tree is in the parts' paths.
void keep_subtree(const Node& root, MapContents& contents) {
  Map& map = contents.map;
  const auto wanted = split_path(root.as_text());
  std::vector<PartId> kept = parts_matching(map, root.text, root.place);
  std::erase_if(kept, [&](PartId id) {
    std::string& path = map.parts[static_cast<std::size_t>(id)].path;
    const auto own = split_path(path);
    const auto found = std::ranges::search(own, wanted, same_name);
    if (found.empty()) return true;
    path.erase(0, (found.end() == own.end() ? own.back() : *found.end()).data() - path.data());
    return false;
  });
  if (kept.empty()) fail(root.place, "root must be a plain path, such as Arena/Bridge");
  map = select_parts(map, kept);
  map.name = wanted.back();
  contents.base.reset();
}

}  // namespace

MapContents read_map_file(const Path& file, const Place& named_at, const Node* root) {
  MapContents contents = read_yaml_map(file, named_at);
  if (root != nullptr) keep_subtree(*root, contents);
  if (contents.map.name.empty()) contents.map.name = valid_utf8(file.stem().string());
  return contents;
}

}  // namespace reprise

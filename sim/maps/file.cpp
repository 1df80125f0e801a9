#include "sim/maps/file.hpp"

#include <algorithm>
#include <utility>

#include "sim/maps/limits.hpp"
#include "sim/maps/mesh/readers.hpp"
#include "sim/maps/paths.hpp"
#include "sim/maps/roblox/place.hpp"
#include "sim/maps/yaml_map.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

// For formats whose only tree is in the parts' paths.
void keep_subtree(const Node& root, MapContents& contents) {
  Map& map = contents.map;
  const auto wanted = split_path(root.as_text());
  std::vector<PartId> kept = parts_matching(map, root.text, root.place);
  std::erase_if(kept, [&](PartId id) {
    std::string& path = map.parts[static_cast<std::size_t>(id)].path;
    const auto own = split_path(path);
    const auto found = std::search(own.begin(), own.end(), wanted.begin(), wanted.end(), same_name);
    if (found == own.end()) return true;
    path.erase(0, std::min(found + std::ssize(wanted), own.end() - 1)->data() - path.data());
    return false;
  });
  if (kept.empty()) fail(root.place, "root must be a plain path, such as Arena/Bridge");
  map = select_parts(map, kept);
  map.name = wanted.back();
  contents.base.reset();
}

MapContents read_text_map(std::string text, const Path& file) {
  const std::string extension = folded_name(file.extension().string());
  if (text.starts_with("version https://git-lfs")) {
    fail(place_of(file), "this is a Git LFS pointer and not the map; fetch it with `git lfs pull`");
  }
  if (trim(text).empty()) fail(place_of(file), "the file is empty; save the map again");
  if (find_name(extension, names(".yaml", ".yml", ".json", ""))) {
    return read_yaml_map(std::move(text), place_of(file));
  }
  const bool is_gltf = text.starts_with("glTF") || (extension == ".gltf" && trim(text)[0] == '{');
  if (!is_gltf && (extension != ".obj" || text.contains('\0'))) {
    fail(place_of(file),
         "this is not a map that Reprise reads; give a Roblox place or model (.rbxl, .rbxm, "
         ".rbxlx, .rbxmx), a mesh (.obj, .gltf, .glb) or a .yaml file");
  }
  MapContents contents = is_gltf ? read_gltf(text, file) : read_obj(text, file);
  if (contents.map.parts.empty()) fail(place_of(file), "the file has no faces; export it again");
  contents.remarks.emplace_back("meshes are surfaces with no inside, and all of them collide");
  return contents;
}

// Old .rbxl files are often XML, so Roblox's formats are told by their bytes.
MapContents read_any_map(const Path& file, const Place& named_at, const Node* root) {
  std::string bytes = as_utf8(read_bytes(file, named_at, largest_map_file), file);
  if (trim(bytes).starts_with('<') && !trim(bytes).starts_with("<<")) {
    const auto read = bytes.starts_with("<roblox!") ? roblox::read_binary : roblox::read_xml;
    const roblox::Document document = read(std::exchange(bytes, {}), place_of(file));
    return roblox::map_of(document, place_of(file), root);
  }
  MapContents contents = read_text_map(std::move(bytes), file);
  if (root != nullptr) keep_subtree(*root, contents);
  return contents;
}

}  // namespace

MapContents read_map_file(const Path& file, const Place& named_at, const Node* root) {
  MapContents contents = read_any_map(file, named_at, root);
  if (contents.map.name.empty()) contents.map.name = valid_utf8(file.stem().string());
  return contents;
}

}  // namespace reprise

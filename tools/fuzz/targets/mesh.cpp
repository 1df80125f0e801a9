#include "sim/maps/mesh/readers.hpp"
#include "tests/maps/mesh_samples.hpp"
#include "tools/fuzz/target.hpp"

namespace reprise::fuzz {

std::vector<std::string> seeds() {
  std::string glb = test::glb_file();
  const std::string_view images = "images";  // One whose `uri` is spoilt would be refused.
  return {test::obj_rooms(), glb.replace(glb.find(images), images.size(), "extras")};
}

// The keys that name further files are spoilt, since they could name any.
void read_input(std::string_view bytes) {
  std::string text(bytes);
  for (const char* key : {"mtllib", "uri", "\\u"}) {
    for (auto at = text.find(key); at != std::string::npos; at = text.find(key, at)) text[at] = '#';
  }
  use_map(text.starts_with("glTF") ? read_gltf(text, "map.glb") : read_obj(text, "map.obj"));
}

}  // namespace reprise::fuzz

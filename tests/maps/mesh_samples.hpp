#pragma once

#include "tests/maps/place_writer.hpp"

namespace reprise::test {

// An L of one concave face, which lacks the corner where x and z are over 5; and a shelf.
inline std::string obj_rooms() {
  return "# rooms\r\nmtllib rooms.mtl\r\ng Floor \r\nusemtl Red\r\n"
         "v 10 0 5\r\nv 10 0 0\r\nv 0 0 0\r\nv 0 0 10\r\nv 5 0 10\r\nv 5 0 5\r\n"
         "f 1/1/1 2/1/1 3/1/1 4/1/1 5/1/1 6/1/1\r\n"
         "o Shelf\r\nv 20 3 0\r\nv 20 3 4\r\nv 24 3 0\r\nf -3 -2 -1\r\n";
}

// A square from -1 to 1 on X and Z, as a strip; then the indices 0 1 2 of half of it.
inline std::string gltf_buffer() {
  std::string bytes;
  for (const int number : {-1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0, 1}) {
    bytes += word(static_cast<float>(number));
  }
  return bytes + std::string("\0\1\2\0", 4);
}

inline std::string gltf_json(const std::string& uri, int vertices = 4) {
  return R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 2]}],
    "nodes": [{"name": "Deck", "translation": [100, 0, 0], "rotation": [0, 0.7071068, 0, 0.7071068],
               "children": [1]},
              {"name": "Plank", "mesh": 0, "translation": [0, 5, -10], "scale": [1, 1, 8]},
              {"mesh": 1, "matrix": [2,0,0,0, 0,2,0,0, 0,0,2,0, 0,7,0,1]}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 5}]},
               {"name": "Half", "primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
    "images": [{"uri": "missing.png"}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": )" +
         std::to_string(vertices) + R"(},
                  {"bufferView": 1, "componentType": 5121, "type": "SCALAR", "count": 3}],
    "bufferViews": [{"buffer": 0, "byteLength": 48},
                    {"buffer": 0, "byteOffset": 48, "byteLength": 3}],
    "buffers": [{"byteLength": 52)" +
         (uri.empty() ? "" : R"(, "uri": ")" + uri + '"') + "}]}";
}

inline std::string glb_file(int vertices = 4) {
  std::string json = gltf_json("", vertices);
  json.resize((json.size() + 3) / 4 * 4, ' ');
  const auto size = static_cast<std::uint32_t>(json.size());
  return "glTF" + word(2U) + word(28 + size + 52) + word(size) + "JSON" + json + word(52U) +
         std::string("BIN\0", 4) + gltf_buffer();
}

}  // namespace reprise::test

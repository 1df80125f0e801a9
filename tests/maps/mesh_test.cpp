#include "sim/maps/base64.hpp"
#include "tests/maps/loading.hpp"
#include "tests/maps/place_writer.hpp"

namespace reprise::test {
namespace {

// An L of one concave face, which lacks the corner where x and z are over 5; and a shelf.
const std::string obj_rooms =
    "# rooms\r\nmtllib rooms.mtl\r\ng Floor \r\nusemtl Red\r\n"
    "v 10 0 5\r\nv 10 0 0\r\nv 0 0 0\r\nv 0 0 10\r\nv 5 0 10\r\nv 5 0 5\r\n"
    "f 1/1/1 2/1/1 3/1/1 4/1/1 5/1/1 6/1/1\r\n"
    "o Shelf\r\nv 20 3 0\r\nv 20 3 4\r\nv 24 3 0\r\nf -3 -2 -1\r\n";

// A square from -1 to 1 on X and Z, as a strip; then the indices 0 1 2 of half of it.
std::string gltf_buffer() {
  std::string bytes;
  for (const int number : {-1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0, 1}) {
    bytes += word(static_cast<float>(number));
  }
  return bytes + std::string("\0\1\2\0", 4);
}

std::string gltf_json(const std::string& uri, int vertices = 4) {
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

std::string glb_file(int vertices = 4) {
  std::string json = gltf_json("", vertices);
  json.resize((json.size() + 3) / 4 * 4, ' ');
  const auto size = static_cast<std::uint32_t>(json.size());
  return "glTF" + word(2U) + word(28 + size + 52) + word(size) + "JSON" + json + word(52U) +
         std::string("BIN\0", 4) + gltf_buffer();
}

}  // namespace

TEST_CASE("an OBJ file gives a part for each group, with or without its materials") {
  const Sandbox sandbox;
  sandbox.write("rooms.OBJ", "\xef\xbb\xbf" + obj_rooms);
  const LoadedMap loaded = map_in(sandbox.path(), "{file: rooms.OBJ, scale: 2}");
  CHECK(paths_of(loaded) == "Floor Shelf");
  CHECK(distance_to_hit(loaded, {18, 10, 2}, {0, -20, 0}) == near(10, 1e-9));
  CHECK(distance_to_hit(loaded, {2, 10, 18}, {0, -20, 0}) == near(10, 1e-9));
  CHECK(distance_to_hit(loaded, {12, 10, 12}, {0, -20, 0}) == -1);
  CHECK(distance_to_hit(loaded, {41, 10, 1}, {0, -20, 0}) == near(4, 1e-9));

  sandbox.write("rooms.mtl", "newmtl Red\nKd 1 0 0.2\nmap_Kd missing.png\n");
  const LoadedMap painted = map_in(sandbox.path(), "rooms.OBJ");
  CHECK(part_of(painted, "Floor").color == 0xff0033);
  CHECK(painted.files.size() == 2);
}

TEST_CASE("a damaged OBJ file is refused at its line") {
  const auto refusal_of = [](const std::string& text) {
    return refusal([&] { map_from(text, "m.obj"); });
  };
  CHECK(refusal_of("v 0 0 0\nv 1,5 0 0\n") == saying("m.obj:2:1: "));
  CHECK(refusal_of("v 0 0 0\nv 1 0") == saying("three numbers"));
  CHECK(refusal_of("v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 4\n") == saying("m.obj:4:1: this face"));
  CHECK(refusal_of("Dear diary,\n") == saying("no faces"));
}

TEST_CASE("glTF nodes place their meshes, wherever the buffer is kept") {
  const Sandbox sandbox;
  sandbox.write("a.glb", glb_file());
  sandbox.write("b.gltf",
                gltf_json("data:application/octet-stream;base64," + to_base64(gltf_buffer())));
  sandbox.write("c.gltf", gltf_json("the%20mesh.bin"));
  sandbox.write("the mesh.bin", gltf_buffer());
  for (const char* file : {"a.glb", "b.gltf", "c.gltf"}) {
    const LoadedMap loaded = map_in(sandbox.path(), file);
    CHECK(paths_of(loaded) == "Deck/Plank Half");
    CHECK((part_of(loaded, "Plank").position - Vec3(90, 5, 0)).norm() == near(0, 1e-9));
    CHECK(distance_to_hit(loaded, {97, 10, 0.9}, {0, -20, 0}) == near(5, 1e-9));
    CHECK(distance_to_hit(loaded, {83, 10, -0.9}, {0, -20, 0}) == near(5, 1e-9));
    CHECK(distance_to_hit(loaded, {90, 10, 1.1}, {0, -20, 0}) == -1);
    CHECK(distance_to_hit(loaded, {-1.5, 10, -1.5}, {0, -20, 0}) == near(3, 1e-9));
    CHECK(distance_to_hit(loaded, {1.5, 10, 1.5}, {0, -20, 0}) == -1);
  }
}

TEST_CASE("a damaged glTF file is refused") {
  const auto refusal_of = [](const std::string& bytes) {
    return refusal([&] { map_from(bytes, "m.gltf"); });
  };
  CHECK(refusal_of(glb_file(5)) == saying("passes the end of its buffer"));
  CHECK(refusal_of(glb_file(2)) == saying("missing vertex"));
  CHECK(refusal_of(gltf_json("lost.bin")) == saying("lost.bin"));
  CHECK(refusal_of("{\"extras\": " + std::string(100'000, '[')) == saying("nested too deeply"));
  const std::string whole = glb_file();
  for (std::size_t size = 4; size < whole.size(); size += 41) {
    CHECK(refusal_of(whole.substr(0, size)) == saying("damaged"));
  }
}

}  // namespace reprise::test

#include "sim/maps/base64.hpp"
#include "tests/maps/loading.hpp"
#include "tests/maps/mesh_samples.hpp"

namespace reprise::test {

TEST_CASE("an OBJ file gives a part for each group, with or without its materials") {
  const Sandbox sandbox;
  sandbox.write("rooms.OBJ", "\xef\xbb\xbf" + obj_rooms());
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

TEST_CASE("an OBJ file with too many triangles is refused before its faces are read") {
  std::string face = "f";
  for (int corner = 0; corner < 252; ++corner) face += " x";
  std::string faces;
  for (int i = 0; i < 20'000; ++i) faces += face + '\n';
  CHECK(refusal([&] { map_from(faces + "f x x x", "m.obj"); }) == saying("5000000 triangles"));
}

TEST_CASE("a damaged glTF file is refused") {
  const auto refusal_of = [](const std::string& bytes) {
    return refusal([&] { map_from(bytes, "m.gltf"); });
  };
  CHECK(refusal_of(glb_file(5)) == saying("passes the end of its buffer"));
  CHECK(refusal_of(glb_file(2)) == saying("missing vertex"));
  CHECK(refusal_of(glb_file(5'000'003)) == saying("over the limit of 5000000 triangles"));
  CHECK(refusal_of(gltf_json("lost.bin")) == saying("lost.bin"));
  CHECK(refusal_of("{\"extras\": " + std::string(100'000, '[')) == saying("nested too deeply"));
  const std::string whole = glb_file();
  for (std::size_t size = 4; size < whole.size(); size += 41) {
    CHECK(refusal_of(whole.substr(0, size)) == saying("damaged"));
  }
}

}  // namespace reprise::test

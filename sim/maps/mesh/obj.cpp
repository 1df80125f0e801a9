#include <algorithm>
#include <sstream>

#include <fmt/core.h>
#include <tiny_obj_loader.h>

#include "sim/maps/limits.hpp"
#include "sim/maps/mesh/readers.hpp"
#include "sim/text/numbers.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

// Splitting a face into triangles takes time that grows with the square of its corners.
constexpr std::size_t most_face_corners = 255;

using Words = std::vector<std::string_view>;

// Calls `visit(line_number, words)` for each line whose first word is one of these letters.
void for_each_statement(std::string_view text, std::string_view letters, auto visit) {
  const auto is_blank = [](char c) { return c == ' ' || c == '\t'; };
  const auto ends_line = [](char c) { return c == '\r' || c == '\n'; };
  Words words;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line(text.begin(), std::ranges::find_if(text, ends_line));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    auto at = std::ranges::find_if_not(line, is_blank);
    if (at == line.end() || !letters.contains(*at)) continue;
    const auto end = std::find(at, line.end(), '#');
    for (words.clear(); at != end;) {
      const auto word_end = std::find_if(at, end, is_blank);
      words.emplace_back(at, word_end);
      at = std::find_if_not(word_end, end, is_blank);
    }
    if (words[0].size() == 1) visit(number, words);
  }
}

void check_obj_size(std::string_view text, const Place& file) {
  std::size_t triangles = 0;
  for_each_statement(text, "f", [&](int, const Words& words) {
    triangles += std::max<std::size_t>(words.size(), 3) - 3;
    check_triangle_count(triangles, file);
  });
}

// tinyobjloader takes a bad number for 0, drops a bad face, and rounds with libm, whose last bit
// varies. So we check those lines and convert the vertices ourselves.
class ObjChecker {
 public:
  ObjChecker(std::string_view text, const Path& file) : place_(place_of(file)) {
    place_.column = 1;
    for_each_statement(text, "vf", [&](int line, const Words& words) {
      place_.line = line;
      if (words[0] == "v") read_obj_vertex(words);
      if (words[0] == "f") check_face(words);
    });
    if (highest_ > static_cast<double>(vertices.size())) fail_face(highest_at_);
  }

  std::vector<Vec3> vertices;

 private:
  void read_obj_vertex(const Words& words) {
    if (words.size() < 4) fail(place_, "a vertex needs three numbers; export the file again");
    Vec3& vertex = vertices.emplace_back(Vec3::Zero());
    for (int axis = 0; axis < 3; ++axis) {
      vertex[axis] = read_number(words[axis + 1], place_, "a coordinate", {-1e10, 1e10});
    }
  }

  void check_face(const Words& words) {
    if (words.size() < 4 || words.size() > most_face_corners + 1) {
      fail(place_, fmt::format("a face needs 3 to {} corners; export the file again, as triangles",
                               most_face_corners));
    }
    for (std::size_t i = 1; i < words.size(); ++i) {
      const double index = parse_number(words[i].substr(0, words[i].find('/'))).value_or(0);
      if (index == 0 || -index > static_cast<double>(vertices.size())) fail_face(place_);
      if (index <= highest_) continue;
      highest_ = index;
      highest_at_.source = place_.source;
      highest_at_.line = place_.line;
    }
  }

  [[noreturn]] static void fail_face(const Place& place) {
    fail(place, "this face names a vertex that the file does not have; export it again");
  }

  Place place_;
  double highest_ = 0;
  Place highest_at_ = {.column = 1};
};

// Materials only give colours, so a missing file of them is no error.
class MaterialsBeside : public tinyobj::MaterialReader {
 public:
  MaterialsBeside(Path file, std::vector<Path>& read) : file_(std::move(file)), read_(read) {}

  bool operator()(const std::string& name, std::vector<tinyobj::material_t>* materials,
                  std::map<std::string, int>* by_name, std::string* warning,
                  std::string* error) override {
    const Path file = path_beside(file_, name);
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored)) return false;
    if (std::ranges::find(read_, file) != read_.end()) return true;
    std::istringstream stream(as_utf8(read_bytes(file, {}, 32 * megabyte), file));
    tinyobj::LoadMtl(by_name, materials, &stream, warning, error);
    read_.push_back(file);
    return true;
  }

 private:
  Path file_;
  std::vector<Path>& read_;
};

}  // namespace

MapContents read_obj(const std::string& text, const Path& file) {
  check_obj_size(text, place_of(file));
  Mesh mesh = {.vertices = ObjChecker(text, file).vertices};
  MapContents contents;
  MaterialsBeside material_files(file, contents.files);
  tinyobj::attrib_t attributes;
  std::vector<tinyobj::shape_t> shapes;
  std::vector<tinyobj::material_t> materials;
  std::string warning;
  std::string error;
  std::istringstream stream(text);
  const auto fail_as_damaged = [&](std::string_view cause) {
    fail(place_of(file),
         fmt::format("this OBJ file is damaged ({}); export it again", printable(trim(cause))));
  };
  if (!tinyobj::LoadObj(&attributes, &shapes, &materials, &warning, &error, &stream,
                        &material_files)) {
    fail_as_damaged(error);
  }
  for (const tinyobj::shape_t& shape : shapes) {
    mesh.triangles.assign(shape.mesh.indices.size() / 3, {});
    for (std::size_t i = 0; i < 3 * mesh.triangles.size(); ++i) {
      const auto corner = static_cast<std::uint32_t>(shape.mesh.indices[i].vertex_index);
      if (corner >= mesh.vertices.size()) fail_as_damaged("a face names a missing vertex");
      mesh.triangles[i / 3][i % 3] = corner;
    }
    std::uint32_t color = Part().color;
    if (!shape.mesh.material_ids.empty() && shape.mesh.material_ids[0] >= 0) {
      const auto& diffuse = materials.at(shape.mesh.material_ids[0]).diffuse;
      color = packed_color(Vec3(diffuse[0], diffuse[1], diffuse[2]));
    }
    const std::string_view name = trim(shape.name);
    add_mesh_part(std::string(name.empty() ? "Mesh" : name), mesh, color, contents.map);
  }
  return contents;
}

}  // namespace reprise

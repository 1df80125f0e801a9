#include <algorithm>
#include <numeric>

#include <fmt/core.h>
#include <tiny_gltf.h>

#include "sim/maps/limits.hpp"
#include "sim/maps/mesh/gltf_accessor.hpp"
#include "sim/maps/mesh/readers.hpp"
#include "sim/text/words.hpp"

namespace reprise {
namespace {

constexpr int deepest_gltf = 256;

// tinygltf recurses into JSON without a limit.
void check_json_depth(std::string_view json) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < json.size() && depth <= deepest_gltf; ++i) {
    const char letter = json[i];
    if (letter == '\\') ++i;
    if (letter == '"') quoted = !quoted;
    if (!quoted && (letter == '[' || letter == '{')) ++depth;
    if (!quoted && (letter == ']' || letter == '}') && --depth == 0) return;
  }
  if (depth > deepest_gltf) refuse_gltf("its JSON is nested too deeply");
}

struct FilesBeside {
  Path file;
  std::vector<Path>& read;
};

// Buffers are read through our own paths and limits. The build turns textures off.
tinygltf::FsCallbacks callbacks_for(FilesBeside& files) {
  return {
      .FileExists =
          [](const std::string& name, void* user) {
            std::error_code ignored;
            const Path file = path_beside(static_cast<FilesBeside*>(user)->file, name);
            return std::filesystem::is_regular_file(file, ignored);
          },
      .ExpandFilePath = [](const std::string& name, void*) { return name; },
      .ReadWholeFile =
          [](std::vector<unsigned char>* out, std::string*, const std::string& name, void* user) {
            auto& beside = *static_cast<FilesBeside*>(user);
            beside.read.push_back(path_beside(beside.file, name).lexically_normal());
            const std::string bytes = read_bytes(beside.read.back(), {}, largest_map_file);
            out->assign(bytes.begin(), bytes.end());
            return true;
          },
      .WriteWholeFile = nullptr,
      .user_data = &files,
  };
}

tinygltf::Model parse_gltf(std::string_view bytes, FilesBeside files) {
  constexpr std::size_t header_size = 20;
  const bool binary = bytes.starts_with("glTF");
  check_json_depth(bytes.substr(binary ? std::min(header_size, bytes.size()) : 0));
  tinygltf::TinyGLTF parser;
  parser.SetFsCallbacks(callbacks_for(files));
  parser.SetImageLoader([](tinygltf::Image*, int, std::string*, std::string*, int, int,
                           const unsigned char*, int, void*) { return true; },
                        nullptr);
  tinygltf::Model model;
  std::string error;
  std::string warning;
  const auto size = static_cast<unsigned>(bytes.size());
  const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
  bool parsed = false;
  try {
    parsed = binary ? parser.LoadBinaryFromMemory(&model, &error, &warning, data, size)
                    : parser.LoadASCIIFromString(&model, &error, &warning, bytes.data(), size, "");
  } catch (const std::logic_error&) {
    error = "a buffer is empty";
  }
  for (const std::string& extension : model.extensionsRequired) {
    if (!extension.ends_with("_compression")) continue;
    throw InputError(fmt::format("its meshes are packed with {}; export it without compression",
                                 printable(extension)));
  }
  if (!parsed) refuse_gltf(printable(trim(error.substr(0, error.find('\n')))));
  return model;
}

struct Placement {
  Mat3 linear = Mat3::Identity();
  Vec3 offset = Vec3::Zero();

  Vec3 apply(const Vec3& point) const { return Vec3(linear * point) + offset; }
};

Placement placement_of(const tinygltf::Node& node, const Placement& parent) {
  Placement own;
  if (node.matrix.size() == 16) {
    const Eigen::Map<const Eigen::Matrix4d> matrix(node.matrix.data());
    own = {matrix.topLeftCorner<3, 3>(), matrix.topRightCorner<3, 1>()};
  }
  if (node.rotation.size() == 4) {
    own.linear = Eigen::Quaterniond(node.rotation.data()).normalized().toRotationMatrix();
  }
  if (node.scale.size() == 3) own.linear *= Vec3(node.scale.data()).asDiagonal();
  if (node.translation.size() == 3) own.offset = Vec3(node.translation.data());
  return {parent.linear * own.linear, parent.apply(own.offset)};
}

class SceneReader {
 public:
  SceneReader(const tinygltf::Model& model, MapContents& contents)
      : model_(model), contents_(contents), visited_(model.nodes.size()) {}

  void read() {
    for (const int node : top_nodes()) read_node(node, {}, "", 0);
    for (const Use& use : uses_) read_mesh(*use.mesh, use.placement, use.path);
    if (skipped_ == 0) return;
    contents_.remarks.push_back("left out " + counted(skipped_, "primitive") +
                                " of points or lines");
  }

 private:
  // All are counted before any is read.
  struct Use {
    const tinygltf::Mesh* mesh = nullptr;
    Placement placement;
    std::string path;
  };

  static bool is_surface(const tinygltf::Primitive& primitive) {
    return primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.attributes.contains("POSITION");
  }

  void add_use(Use use) {
    for (const tinygltf::Primitive& primitive : use.mesh->primitives) {
      if (!is_surface(primitive)) continue;
      const std::size_t vertices =
          gltf_item(model_.accessors, primitive.attributes.at("POSITION")).count;
      const std::size_t corners =
          primitive.indices < 0 ? vertices : gltf_item(model_.accessors, primitive.indices).count;
      const bool is_list = primitive.mode == TINYGLTF_MODE_TRIANGLES;
      const std::size_t triangles =
          std::max(vertices / 3, is_list ? corners / 3 : std::max<std::size_t>(corners, 2) - 2);
      check_triangle_count(triangles);  // So that a false count cannot overflow the sum.
      check_triangle_count(triangles_ += triangles);
    }
    uses_.push_back(std::move(use));
  }

  std::vector<int> top_nodes() const {
    if (!model_.scenes.empty()) {
      return gltf_item(model_.scenes, std::max(model_.defaultScene, 0)).nodes;
    }
    std::vector<int> nodes(model_.nodes.size());
    std::iota(nodes.begin(), nodes.end(), 0);
    for (const tinygltf::Node& node : model_.nodes) {
      for (const int child : node.children) nodes[&gltf_item(nodes, child) - nodes.data()] = -1;
    }
    std::erase(nodes, -1);
    return nodes;
  }

  void read_node(int index, const Placement& parent, const std::string& folder, int depth) {
    const tinygltf::Node& node = gltf_item(model_.nodes, index);
    if (visited_[index] || depth > deepest_gltf) {
      refuse_gltf("its nodes do not form a shallow tree");
    }
    visited_[index] = true;
    const Placement placement = placement_of(node, parent);
    std::string name = node.name;
    if (name.empty() && node.mesh >= 0) name = gltf_item(model_.meshes, node.mesh).name;
    if (name.empty() && node.mesh >= 0) name = "Mesh";
    const std::string path = folder + (folder.empty() || name.empty() ? "" : "/") + name;
    budget_.spend(path, {});
    if (node.mesh >= 0) add_use({&gltf_item(model_.meshes, node.mesh), placement, path});
    for (const int child : node.children) read_node(child, placement, path, depth + 1);
  }

  void read_mesh(const tinygltf::Mesh& source, const Placement& placement,
                 const std::string& path) {
    Mesh mesh;
    std::uint32_t color = Part().color;
    for (const tinygltf::Primitive& primitive : source.primitives) {
      if (!is_surface(primitive)) {
        ++skipped_;
        continue;
      }
      if (mesh.triangles.empty() && primitive.material >= 0) color = color_of(primitive.material);
      add_primitive(primitive, placement, mesh);
    }
    if (placement.linear.determinant() < 0) {
      for (auto& triangle : mesh.triangles) std::swap(triangle[1], triangle[2]);
    }
    add_mesh_part(path, mesh, color, contents_.map);
  }

  // The file's colours are linear, and a square root is near enough to what a screen shows.
  std::uint32_t color_of(int material) const {
    const auto& factor = gltf_item(model_.materials, material).pbrMetallicRoughness.baseColorFactor;
    return factor.size() < 3 ? Part().color : packed_color(Vec3(factor.data()).cwiseSqrt());
  }

  void add_primitive(const tinygltf::Primitive& primitive, const Placement& placement, Mesh& mesh) {
    const std::vector<double> points =
        read_accessor(model_, primitive.attributes.at("POSITION"), 3);
    const std::size_t first = mesh.vertices.size();
    const std::size_t count = points.size() / 3;
    std::vector<double> order(count);
    std::iota(order.begin(), order.end(), 0);
    if (primitive.indices >= 0) order = read_accessor(model_, primitive.indices, 1);
    const bool is_list = primitive.mode == TINYGLTF_MODE_TRIANGLES;

    for (std::size_t i = 0; i < count; ++i) {
      mesh.vertices.push_back(placement.apply(Vec3(&points[3 * i])));
      if (!(mesh.vertices.back().squaredNorm() < 1e40)) refuse_gltf("a vertex is not a number");
    }
    const auto corner = [&](std::size_t i) {
      if (!(order[i] >= 0 && order[i] < static_cast<double>(count))) {
        refuse_gltf("a triangle names a missing vertex");
      }
      return static_cast<std::uint32_t>(first + static_cast<std::size_t>(order[i]));
    };
    for (std::size_t i = 0; i + 2 < order.size(); i += is_list ? 3 : 1) {
      const bool is_fan = primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN;
      const std::size_t flip = is_list || is_fan ? 0 : i % 2;
      mesh.triangles.push_back(
          {corner(is_fan ? 0 : i), corner(i + 1 + flip), corner(i + 2 - flip)});
    }
  }

  const tinygltf::Model& model_;
  MapContents& contents_;
  std::vector<bool> visited_;
  std::vector<Use> uses_;
  PathBudget budget_;
  std::size_t triangles_ = 0;
  std::size_t skipped_ = 0;
};

}  // namespace

MapContents read_gltf(std::string_view bytes, const Path& file) {
  MapContents contents;
  try {
    SceneReader(parse_gltf(bytes, {file, contents.files}), contents).read();
  } catch (const InputError& error) {
    fail(place_of(file), error.what());
  }
  return contents;
}

}  // namespace reprise

#include "sim/maps/roblox/hulls.hpp"

#include "sim/core/limits.hpp"
#include "sim/text/files.hpp"

namespace reprise::roblox {
namespace {

constexpr std::size_t largest_hull_data = 16 * megabyte;
constexpr int mass_data_size = 40;

Vec3 read_vertex(ByteReader& bytes) {
  Vec3 vertex = Vec3::Zero();
  for (double& coordinate : vertex) {
    coordinate = without_negative_zero(bytes.f32());
    if (!(std::abs(coordinate) <= limits::coordinate)) throw Damage("a vertex is out of range");
  }
  return vertex;
}

Mesh hull_from(std::string_view floats, std::string_view indices) {
  Mesh hull;
  for (ByteReader bytes(floats); !bytes.empty();) hull.vertices.push_back(read_vertex(bytes));
  for (ByteReader bytes(indices); !bytes.empty();) {
    for (std::uint32_t& corner : hull.triangles.emplace_back()) {
      corner = bytes.u32();
      if (corner >= hull.vertices.size()) throw Damage("a triangle names a missing vertex");
    }
  }
  return hull;
}

// Versions 3 to 7. Each hull starts with a translation and a rotation, which are never used.
std::vector<Mesh> read_listed_hulls(ByteReader& bytes) {
  std::vector<Mesh> hulls;
  while (!bytes.empty()) {
    bytes.text();
    bytes.text();
    const std::uint64_t float_count = bytes.u32();
    bytes.take(4);
    const std::string_view floats = bytes.take(4 * float_count);
    hulls.push_back(hull_from(floats, bytes.take(4 * std::uint64_t{bytes.u32()})));
  }
  return hulls;
}

// A count, that many boundaries, and the words that they divide.
std::vector<std::string_view> read_ranges(ByteReader& bytes) {
  ByteReader boundaries(bytes.take(4 * std::uint64_t{bytes.u32()}));
  std::vector<std::string_view> ranges;
  if (boundaries.empty()) return ranges;
  for (std::uint32_t start = boundaries.u32(); !boundaries.empty();) {
    const std::uint32_t end = boundaries.u32();
    ranges.push_back(bytes.take(4 * std::uint64_t{end - start}));
    start = end;
  }
  return ranges;
}

// Version 8.
std::vector<Mesh> read_coded_hulls(ByteReader bytes) {
  const std::uint32_t count = bytes.u32();
  bytes.take(16);
  const std::uint32_t raw_size = bytes.u32();
  const std::uint32_t code_bits = bytes.u32();
  const std::uint32_t code_size = bytes.u32();
  bytes.take(28);
  ByteReader raw(bytes.take(raw_size));
  const std::string_view code = bytes.take(code_size);
  std::vector<Mesh> hulls = decode_edgebreaker(code, code_bits, count);
  for (Mesh& hull : hulls) {
    for (Vec3& vertex : hull.vertices) vertex = read_vertex(bytes);
  }
  if (raw.empty()) return hulls;
  const std::vector<std::string_view> indices = read_ranges(raw);
  const std::vector<std::string_view> floats = read_ranges(raw);
  if (indices.size() != floats.size()) throw Damage("its lists of hulls differ in length");
  for (std::size_t i = 0; i < floats.size(); ++i) hulls.push_back(hull_from(floats[i], indices[i]));
  return hulls;
}

}  // namespace

std::optional<std::vector<Mesh>> read_hulls(std::string_view blob) {
  if (!blob.starts_with("CSGPHS")) return {};
  ByteReader bytes(blob.substr(6));
  const std::uint32_t version = bytes.u32();
  std::vector<Mesh> hulls;
  if (version == 0) return hulls;
  if (version < 3 || version > 8) return {};
  if (version == 8) {
    bytes.take(2);
    hulls = read_coded_hulls(ByteReader(unpack_zstd(bytes.rest(), largest_hull_data)));
  } else {
    if (version >= 6) bytes.take(mass_data_size + (version == 7 ? 1 : 0));
    hulls = read_listed_hulls(bytes);
  }
  std::erase_if(hulls, [](const Mesh& hull) { return hull.triangles.empty(); });
  if (hulls.empty()) return {};
  return hulls;
}

}  // namespace reprise::roblox

// The binary format of .rbxl and .rbxm: compressed chunks, each with one property of one class.
#include <algorithm>
#include <unordered_map>

#include <fmt/core.h>

#include "sim/maps/roblox/bytes.hpp"
#include "sim/maps/roblox/document.hpp"
#include "sim/text/files.hpp"

namespace reprise::roblox {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t largest_chunk = 256 * megabyte;
constexpr std::size_t most_unpacked = 1000 * megabyte;

enum class Type : std::uint8_t {
  text = 0x01,
  flag = 0x02,
  integer = 0x03,
  number = 0x04,
  brick_color = 0x0b,
  vector = 0x0e,
  frame = 0x10,
  choice = 0x12,
  color = 0x1a,
  shared_text = 0x1c,
};

struct Chunk {
  std::string_view tag;
  std::string_view stored;
  std::size_t size = 0;
  bool packed = false;

  std::string unpack() const {
    if (!packed) return std::string(stored);
    std::string plain = is_zstd(stored) ? unpack_zstd(stored, size) : unpack_lz4(stored, size);
    if (plain.size() != size) throw Damage("a chunk is not of its stated size");
    return plain;
  }
};

// Reads only the headers, so that a cut file or a huge one is refused before any work.
void for_each_chunk(std::string_view bytes, auto visit) {
  ByteReader file(bytes);
  if (file.take(14) != "<roblox!\x89\xff\r\n\x1a\n") {
    throw Damage("its line endings were converted, as git does to a file that it takes for text");
  }
  if (file.take(2) != "\0\0"sv) throw Damage("it has an unknown format version");
  file.take(16);
  for (Chunk chunk; chunk.tag != "END\0"sv; visit(chunk)) {
    chunk.tag = file.take(4);
    const std::uint32_t stored_size = file.u32();
    chunk.size = file.u32();
    file.take(4);
    chunk.packed = stored_size != 0;
    chunk.stored = file.take(chunk.packed ? stored_size : chunk.size);
  }
}

// Words whose first bytes all come first, then all second bytes, and so on.
class Planes {
 public:
  Planes(ByteReader& bytes, std::size_t count, int width = 4)
      : bytes_(bytes.take(std::uint64_t{count} * width)), count_(count) {}

  std::uint32_t word(std::size_t index) const {
    std::uint32_t value = 0;
    for (; index < bytes_.size(); index += count_) {
      value = value << 8 | static_cast<std::uint8_t>(bytes_[index]);
    }
    return value;
  }
  std::uint32_t zigzag(std::size_t index) const { return word(index) >> 1 ^ -(word(index) & 1); }
  float number(std::size_t index) const { return std::bit_cast<float>(std::rotr(word(index), 1)); }

 private:
  std::string_view bytes_;
  std::size_t count_;
};

std::vector<std::uint32_t> read_referents(ByteReader& bytes, std::size_t count) {
  const Planes steps(bytes, count);
  std::vector<std::uint32_t> referents(count);
  std::uint32_t sum = 0;
  for (std::size_t i = 0; i < count; ++i) referents[i] = sum += steps.zigzag(i);
  return referents;
}

std::vector<Float3> read_vectors(ByteReader& bytes, std::size_t count) {
  std::vector<Float3> vectors(count);
  for (int axis = 0; axis < 3; ++axis) {
    const Planes values(bytes, count);
    for (std::size_t i = 0; i < count; ++i) vectors[i][axis] = values.number(i);
  }
  return vectors;
}

// Either nine numbers, or a code for the directions of the X and Y axes: +X +Y +Z -X -Y -Z.
std::array<float, 9> read_rotation_matrix(ByteReader& bytes) {
  std::array<float, 9> matrix = {};
  const int code = bytes.u8() - 1;
  if (code < 0) {
    for (float& entry : matrix) entry = bytes.f32();
    return matrix;
  }
  const int x = code / 6 % 3;
  const int y = code % 3;
  if (code >= 36 || x == y) throw Damage("a rotation has an unknown code");
  const float x_sign = code / 6 < 3 ? 1 : -1;
  const float y_sign = code % 6 < 3 ? 1 : -1;
  matrix[3 * x] = x_sign;
  matrix[3 * y + 1] = y_sign;
  matrix[3 * (3 - x - y) + 2] = (y == (x + 1) % 3 ? 1.0F : -1.0F) * x_sign * y_sign;
  return matrix;
}

struct ClassHeader {
  std::uint32_t id = 0;
  std::string_view name;
  std::uint32_t count = 0;
};

ClassHeader read_class_header(ByteReader& bytes) {
  ClassHeader header = {.id = bytes.u32(), .name = bytes.text()};
  bytes.take(1);
  header.count = bytes.u32();
  ByteReader(bytes).take(std::uint64_t{header.count} * 4);  // A false count is damage.
  return header;
}

void check_binary_limits(std::string_view bytes, const Place& place) {
  std::uint64_t total = 0;
  for_each_chunk(bytes, [&](const Chunk& chunk) {
    total += chunk.size;
    if (chunk.size <= largest_chunk && total <= most_unpacked) return;
    fail(place, fmt::format("the file unpacks to over the limit of {} MB, or {} MB in one chunk; "
                            "in Studio, save the map alone with Save to File",
                            most_unpacked / megabyte, largest_chunk / megabyte));
  });
  InstanceBudget budget;
  for_each_chunk(bytes, [&](const Chunk& chunk) {
    if (chunk.tag != "INST") return;
    const std::string plain = chunk.unpack();
    ByteReader reader(plain);
    const ClassHeader header = read_class_header(reader);
    budget.spend(header.name, header.count, place);
  });
}

class BinaryReader {
 public:
  void read(const Chunk& chunk) {
    if (chunk.tag == "SSTR") read_shared_strings(ByteReader(document_.keep(chunk.unpack())));
    if (chunk.tag == "INST") read_class(ByteReader(chunk.unpack()));
    if (chunk.tag == "PROP") read_property(chunk.unpack());
    if (chunk.tag == "PRNT") read_parents(ByteReader(chunk.unpack()));
  }

  Document finish() {
    std::size_t in_tree = 0;
    document_.walk(Document::top, [&](InstanceId, int) { ++in_tree; });
    if (in_tree != document_.size()) throw Damage("some instances are outside its tree");
    return std::move(document_);
  }

 private:
  struct Class {
    InstanceId first = 0;
    std::size_t count = 0;
  };

  void read_shared_strings(ByteReader bytes) {
    bytes.take(4);
    for (std::uint32_t count = bytes.u32(); count > 0; --count) {
      bytes.take(16);
      shared_.push_back(bytes.text());
    }
  }

  void read_class(ByteReader bytes) {
    const auto [id, name, count] = read_class_header(bytes);
    InstanceId instance = document_.add(document_.keep(std::string(name)), count);
    if (!classes_.emplace(id, Class{instance, count}).second) throw Damage("a class comes twice");
    for (const std::uint32_t referent : read_referents(bytes, count)) {
      if (!instances_.emplace(referent, instance++).second) throw Damage("an instance comes twice");
    }
  }

  void read_property(const std::string& chunk) {
    ByteReader bytes(chunk);
    const auto found = classes_.find(bytes.u32());
    if (found == classes_.end()) throw Damage("a property belongs to no class");
    const Class& owner = found->second;
    const std::string_view name = bytes.text();
    if (bytes.empty() || owner.count == 0) return;
    const auto* property = Document::find_property(document_[owner.first].kind, name);
    if (property == nullptr) return;
    const auto type = static_cast<Type>(bytes.u8());
    if (type == Type::text) bytes = ByteReader(document_.keep(std::string(bytes.rest())));
    read_values(type, bytes, owner.count, [&](const auto& value_at) {
      for (std::size_t i = 0; i < owner.count; ++i) {
        document_.store(owner.first + static_cast<InstanceId>(i), *property, value_at(i));
      }
    });
  }

  // Hands `store_all` a function from an instance's place in its class to its value.
  void read_values(Type type, ByteReader& bytes, std::size_t count, auto store_all) const {
    if (type == Type::text) {
      store_all([&](std::size_t) { return bytes.text(); });
    } else if (type == Type::vector) {
      store_all([vectors = read_vectors(bytes, count)](std::size_t i) { return vectors[i]; });
    } else if (type == Type::frame) {
      std::vector<std::array<float, 9>> rotations(count);
      for (auto& rotation : rotations) rotation = read_rotation_matrix(bytes);
      const std::vector<Float3> positions = read_vectors(bytes, count);
      store_all([&](std::size_t i) { return Frame{positions[i], rotations[i]}; });
    } else if (const int width = width_of(type); width > 0) {
      store_all([&, words = Planes(bytes, count, width)](std::size_t i) -> Datum {
        if (type == Type::number) return words.number(i);
        if (type == Type::integer) return 1.0 * static_cast<std::int32_t>(words.zigzag(i));
        if (type != Type::shared_text) return 1.0 * words.word(i);
        if (words.word(i) >= shared_.size()) throw Damage("a shared string is missing");
        return shared_[words.word(i)];
      });
    }
  }

  // In bytes, for the types that are stored as planes.
  static int width_of(Type type) {
    using enum Type;
    if (type == flag || type == color) return type == flag ? 1 : 3;
    constexpr std::array words = {integer, number, brick_color, choice, shared_text};
    return std::ranges::find(words, type) != words.end() ? 4 : 0;
  }

  void read_parents(ByteReader bytes) {
    constexpr auto no_referent = ~std::uint32_t{0};
    bytes.take(1);
    const std::uint32_t count = bytes.u32();
    const std::vector<std::uint32_t> children = read_referents(bytes, count);
    const std::vector<std::uint32_t> parents = read_referents(bytes, count);
    for (std::size_t i = 0; i < count; ++i) {
      const InstanceId parent = parents[i] == no_referent ? Document::top : instance_of(parents[i]);
      document_.adopt(parent, instance_of(children[i]));
    }
  }

  InstanceId instance_of(std::uint32_t referent) const {
    const auto found = instances_.find(referent);
    if (found == instances_.end()) throw Damage("its tree names an instance that is missing");
    return found->second;
  }

  Document document_;
  std::map<std::uint32_t, Class> classes_;
  std::unordered_map<std::uint32_t, InstanceId> instances_;  // By referent. Never iterated.
  std::vector<std::string_view> shared_;
};

}  // namespace

Document read_binary(std::string_view bytes, const Place& place) {
  try {
    check_binary_limits(bytes, place);
    BinaryReader reader;
    for_each_chunk(bytes, [&](const Chunk& chunk) { reader.read(chunk); });
    return reader.finish();
  } catch (const Damage& damage) {
    fail(place,
         fmt::format("this Roblox file is damaged: {}; save it again from Studio", damage.what()));
  }
}

}  // namespace reprise::roblox

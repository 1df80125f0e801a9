#include "sim/maps/mesh/gltf_accessor.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

#include <fmt/core.h>
#include <tiny_gltf.h>

#include "sim/maps/limits.hpp"

namespace reprise {
namespace {

template <class T>
double component_at(const unsigned char* bytes, bool normalized) {
  T value;
  std::memcpy(&value, bytes, sizeof value);
  if (!normalized || std::is_floating_point_v<T>) return value;
  return std::max(static_cast<double>(value) / std::numeric_limits<T>::max(), -1.0);
}

struct Elements {
  int view = -1;
  std::size_t offset = 0;
  std::size_t count = 0;
  std::size_t width = 0;
  int type = 0;
  bool normalized = false;
};

std::vector<double> read_elements(const tinygltf::Model& model, const Elements& elements) {
  const std::map<int, double (*)(const unsigned char*, bool)> readers = {
      {TINYGLTF_COMPONENT_TYPE_BYTE, component_at<std::int8_t>},
      {TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, component_at<std::uint8_t>},
      {TINYGLTF_COMPONENT_TYPE_SHORT, component_at<std::int16_t>},
      {TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, component_at<std::uint16_t>},
      {TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, component_at<std::uint32_t>},
      {TINYGLTF_COMPONENT_TYPE_FLOAT, component_at<float>},
  };
  const auto reader = readers.find(elements.type);
  if (reader == readers.end()) refuse_gltf("an accessor has an unknown type");
  const tinygltf::BufferView& view = gltf_item(model.bufferViews, elements.view);
  const std::vector<unsigned char>& data = gltf_item(model.buffers, view.buffer).data;
  const std::size_t size = tinygltf::GetComponentSizeInBytes(elements.type);
  const std::size_t stride = view.byteStride != 0 ? view.byteStride : size * elements.width;
  if (elements.count == 0) return {};
  if (view.byteOffset > data.size() || view.byteLength > data.size() - view.byteOffset ||
      elements.offset > view.byteLength || elements.count > view.byteLength ||
      std::uint64_t{elements.count - 1} * stride + size * elements.width >
          view.byteLength - elements.offset) {
    refuse_gltf("an accessor passes the end of its buffer");
  }
  const unsigned char* first = data.data() + view.byteOffset + elements.offset;
  std::vector<double> numbers(elements.count * elements.width);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    numbers[i] = reader->second(first + i / elements.width * stride + i % elements.width * size,
                                elements.normalized);
  }
  return numbers;
}

// A sparse accessor replaces some of its elements.
void apply_sparse(const tinygltf::Model& model, const tinygltf::Accessor& accessor,
                  Elements elements, std::vector<double>& numbers) {
  const auto& sparse = accessor.sparse;
  elements.view = sparse.values.bufferView;
  elements.offset = sparse.values.byteOffset;
  elements.count = sparse.count;
  const std::vector<double> values = read_elements(model, elements);
  const std::vector<double> places = read_elements(
      model, {sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
              elements.count, 1, sparse.indices.componentType});
  for (std::size_t i = 0; i < values.size(); ++i) {
    const double place = places[i / elements.width];
    if (!(place >= 0 && place < static_cast<double>(accessor.count))) {
      refuse_gltf("a sparse accessor names a missing element");
    }
    numbers[static_cast<std::size_t>(place) * elements.width + i % elements.width] = values[i];
  }
}

}  // namespace

void refuse_gltf(std::string_view cause) {
  throw InputError(fmt::format("this glTF file is damaged: {}; export it again", cause));
}

std::vector<double> read_accessor(const tinygltf::Model& model, int index, std::size_t width) {
  const tinygltf::Accessor& accessor = gltf_item(model.accessors, index);
  if (tinygltf::GetNumComponentsInType(accessor.type) != static_cast<int>(width)) {
    refuse_gltf("an accessor has the wrong type");
  }
  check_triangle_count(accessor.count / 3);
  const Elements elements = {accessor.bufferView,    accessor.byteOffset, accessor.count, width,
                             accessor.componentType, accessor.normalized};
  if (accessor.bufferView < 0 && !accessor.sparse.isSparse) refuse_gltf("an accessor has no data");
  std::vector<double> numbers = accessor.bufferView < 0
                                    ? std::vector<double>(accessor.count * width)
                                    : read_elements(model, elements);
  if (accessor.sparse.isSparse) apply_sparse(model, accessor, elements, numbers);
  return numbers;
}

}  // namespace reprise
